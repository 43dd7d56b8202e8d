// Compares the methods of copying between the host and the GPU, at one size.
#include <deque>

#include "engine/base/errors.hpp"
#include "engine/experiments/bandwidth/copy_methods.hpp"
#include "engine/experiments/bandwidth/gpu_parts.hpp"
#include "engine/system/numa.hpp"

namespace warpscope::experiments::bandwidth {
namespace {

class MethodList {
 public:
  MethodList(Context& context, SweepBuffers& buffers, std::size_t bytes)
      : context_(context), buffers_(buffers), bytes_(bytes) {}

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

  void measure_and_report() {
    const auto times = measure(context_, variants_,
                               {.seconds = 0.6,
                                .progress_from = 0.75,
                                .progress_to = 0.98,
                                .stage = say("Timing the other copy methods")});
    for (std::size_t index = 0; index < times.size(); ++index)
      results_[index].samples = times[index].as_bandwidth(static_cast<double>(bytes_));
    report_methods(context_, bytes_, results_);
  }

 private:
  void add(MethodResult result, Variant variant) {
    variant.name = result.metric_id();
    variants_.push_back(std::move(variant));
    results_.push_back(std::move(result));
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
  std::vector<MethodResult> results_;
};

}  // namespace

void compare_copy_methods(Context& context, SweepBuffers& buffers, std::size_t bytes,
                          std::optional<int> near_node) {
  context.progress(0.7, say("Allocating other kinds of memory"));
  MethodList methods(context, buffers, bytes);
  const auto engine = by_engine(buffers.timer);
  methods.add_both_directions(CopyMethod::pageable, buffers.pageable, blocking());
  methods.add_both_directions(CopyMethod::pinned, buffers.pinned, engine);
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
  methods.measure_and_report();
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
