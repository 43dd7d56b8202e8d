// Compares the methods of copying between the host and the GPU, at one size.
#include <deque>

#include "engine/base/errors.hpp"
#include "engine/experiments/bandwidth/copy_methods.hpp"
#include "engine/experiments/bandwidth/gpu_parts.hpp"
#include "engine/experiments/bandwidth/report.hpp"
#include "engine/system/numa.hpp"

namespace warpscope::experiments::bandwidth {
namespace {

class MethodList {
 public:
  MethodList(Context& context, SweepBuffers& buffers, std::size_t bytes,
             const std::vector<Variant>& swept)
      : context_(context), buffers_(buffers), bytes_(bytes), variants_(swept) {}

  void add_both_directions(CopyMethod method, const PatternBuffer& host, const CopyTimer& time) {
    add({method, true}, copy_variant(host, buffers_.gpu, bytes_, time));
    auto download = copy_variant(buffers_.gpu, host, bytes_, time);
    // The GPU does the check: the CPU reads write-combined memory a hundred times more slowly.
    if (method == CopyMethod::write_combined)
      download.is_right = [this, &host] {
        return buffers_.gpu.gpu_finds_pattern(host.data(), bytes_);
      };
    add({method, false}, std::move(download));
  }

  // Returns null, and sends a warning, if the memory cannot be allocated.
  const PatternBuffer* allocate(CopyMethod method, Memory memory) try {
    context_.checkpoint();
    context_.hardware().require(Memory::pageable, static_cast<double>(bytes_));
    return &more_.emplace_back(context_, memory, bytes_);
  } catch (const OutOfMemory& why) {
    return leave_out(method, why);
  } catch (const Unavailable& why) {
    return leave_out(method, why);
  }

  // The download has buffers of its own, and a stream of its own to run on.
  void add_both_at_once(const PatternBuffer& other_host) {
    const auto& [pageable, pinned, gpu, second, timer] = buffers_;
    const kernels::Copy up{gpu.data(), pinned.data()};
    const kernels::Copy down{other_host.data(), second.data()};
    const auto beside = [&](kernels::Copy other) {
      return by_engine_beside(buffers_.timer, {{context_.gpu().index, stream_.get(), other}});
    };
    const auto upload = copy_variant(pinned, gpu, bytes_, beside(down));
    const auto download = copy_variant(second, other_host, bytes_, beside(up));
    add({CopyMethod::both_by_engine, true}, checking_both(upload, download));
    add({CopyMethod::both_by_engine, false}, checking_both(download, upload));
    const auto by_one_kernel = [this, down](kernels::Copy copy, std::size_t bytes) {
      return buffers_.timer.milliseconds(
          [&](cudaStream_t stream) { kernels::copy_both_by_kernel(copy, down, bytes, stream); });
    };
    add({CopyMethod::both_by_kernel, true},
        checking_both(copy_variant(pinned, gpu, bytes_, by_one_kernel), download));
  }

  // Returns the times of the sweep's variants.
  std::vector<Samples> measure_and_report(const Effort& effort) {
    auto times = measure(context_, variants_, effort);
    const auto swept = times.size() - others_.size();
    std::vector<MethodResult> results{{CopyMethod::pageable, true, times[pageable_upload]},
                                      {CopyMethod::pageable, false, times[pageable_download]},
                                      {CopyMethod::pinned, true, times[pinned_upload]},
                                      {CopyMethod::pinned, false, times[pinned_download]}};
    for (auto index = swept; const auto& other : others_)
      results.push_back({other.method, other.is_upload, times[index++]});
    for (auto& result : results)
      result.samples = result.samples.as_bandwidth(static_cast<double>(bytes_));
    report_methods(context_, bytes_, results);
    times.resize(swept);
    return times;
  }

 private:
  void add(MethodResult result, Variant variant) {
    variant.name = result.metric_id();
    variants_.push_back(std::move(variant));
    others_.push_back(std::move(result));
  }

  const PatternBuffer* leave_out(CopyMethod method, const Failure& why) const {
    context_.note(Note::Kind::warning, say("\"{method}\" was left out. {why}",
                                           {{"method", name_of(method)}, {"why", why.text()}}));
    return nullptr;
  }

  Context& context_;
  SweepBuffers& buffers_;
  std::size_t bytes_;
  std::deque<PatternBuffer> more_;
  gpu::Stream stream_ = gpu::make_stream();
  std::vector<Variant> variants_;
  std::vector<MethodResult> others_;  // for the variants after the sweep's
};

}  // namespace

std::vector<Samples> measure_with_copy_methods(Context& context, SweepBuffers& buffers,
                                               std::size_t bytes, std::optional<int> near_node,
                                               const std::vector<Variant>& swept, Effort effort) {
  context.progress(effort.progress_from, say("Allocating other kinds of memory"));
  MethodList methods(context, buffers, bytes, swept);
  const auto engine = by_engine(buffers.timer);
  const auto* registered = methods.allocate(CopyMethod::registered, Memory::registered);
  if (registered) methods.add_both_directions(CopyMethod::registered, *registered, engine);
  if (const auto* combined = methods.allocate(CopyMethod::write_combined, Memory::write_combined))
    methods.add_both_directions(CopyMethod::write_combined, *combined, engine);
  if (near_node) {
    try {
      const NumaPlacement near(*near_node);
      if (const auto* pinned = methods.allocate(CopyMethod::near_node, Memory::pinned))
        methods.add_both_directions(CopyMethod::near_node, *pinned, engine);
    } catch (const Unavailable& why) {
      context.note(Note::Kind::warning,
                   say("The GPU's own NUMA node was not compared. {why}", {{"why", why.text()}}));
    }
  }
  methods.add_both_directions(CopyMethod::kernel, buffers.pinned,
                              by_kernel(buffers.timer, context.gpu()));
  if (const auto* second = methods.allocate(CopyMethod::both_by_engine, Memory::pinned))
    methods.add_both_at_once(*second);
  effort.seconds = 1.5;
  return methods.measure_and_report(effort);
}

// Times what a program waits for: the call, the copy and the synchronisation.
void measure_latencies(Context& context, SweepBuffers& buffers) {
  const auto stream = gpu::make_stream();
  const CopyTimer round_trip = [&stream](kernels::Copy copy, std::size_t bytes) {
    constexpr int trips = 50;
    const Stopwatch clock;
    for (int trip = 0; trip < trips; ++trip) {
      gpu::check(cudaMemcpyAsync(copy.to, copy.from, bytes, cudaMemcpyDefault, stream.get()));
      gpu::check(cudaStreamSynchronize(stream.get()));
    }
    return clock.milliseconds() / trips;
  };
  std::vector<MethodResult> results;
  std::vector<Variant> variants;
  for (const auto& [method, host] : {std::pair(CopyMethod::pageable, &buffers.pageable),
                                     std::pair(CopyMethod::pinned, &buffers.pinned)}) {
    results.insert(results.end(), {{method, true}, {method, false}});
    variants.push_back(copy_variant(*host, buffers.gpu, latency_bytes, round_trip));
    variants.push_back(copy_variant(buffers.gpu, *host, latency_bytes, round_trip));
  }
  for (auto& variant : variants) variant.name = "small copy";
  const auto times =
      measure(context, variants,
              {.seconds = 0.05, .progress_from = 0.98, .stage = say("Timing small copies")});
  for (std::size_t index = 0; index < times.size(); ++index) results[index].samples = times[index];
  report_latencies(context, results);
}

}  // namespace warpscope::experiments::bandwidth
