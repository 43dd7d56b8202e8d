#include <algorithm>
#include <set>

#include "engine/experiments/shared/book.hpp"
#include "engine/experiments/shared/stream_workload.hpp"
#include "engine/gpu/timer.hpp"
#include "engine/measure/sampling.hpp"
#include "engine/trace/analysis/analysis.hpp"
#include "kernels/overlap/repeated_add.hpp"

namespace warpscope::experiments::host_device {
namespace {

// The same vector add on the GPU and on the CPU. Each input buffer holds both arrays, end to end.
class Adders {
 public:
  explicit Adders(Context& context)
      : stop_(context.stop_token()),
        count_(context.integer("n")),
        input_(context.hardware(), Memory::pageable, 2 * count_),
        output_(context.hardware(), Memory::pageable, count_),
        gpu_input_(context.hardware(), Memory::device, 2 * count_),
        gpu_output_(context.hardware(), Memory::device, count_) {
    write_input({input_.data(), input_.size()}, stop_);
    gpu::check(
        cudaMemcpy(gpu_input_.data(), input_.data(), input_.bytes(), cudaMemcpyHostToDevice));
  }

  void launch() const {
    kernels::repeated_add(gpu_input_.data(), gpu_input_.data() + count_, gpu_output_.data(), count_,
                          1, nullptr);
  }

  // Each call takes a new slice. Otherwise the variant timed second would find it in the CPU's
  // caches.
  void add_on_host(int ratio) {
    const auto count = count_ / ratio;
    const auto next = slice_.first + slice_.count;
    slice_ = {next + count <= count_ ? next : 0, count};
    const float* x = input_.data() + slice_.first;
    std::transform(x, x + count, x + count_, output_.data() + slice_.first, std::plus());
  }

  Variant variant(int ratio, bool overlaps) {
    return {.name = overlaps ? "during the kernel" : "before the launch",
            .poison =
                [this] {
                  gpu::check(cudaMemset(gpu_output_.data(), 0xff, gpu_output_.bytes()));
                  poison({output_.data(), count_}, stop_);
                },
            .run =
                [this, ratio, overlaps] {
                  return gpu::milliseconds_until_idle([&] {
                    if (!overlaps) add_on_host(ratio);
                    launch();
                    if (overlaps) add_on_host(ratio);
                  });
                },
            .is_right =
                [this] {
                  for (auto index = slice_.first; index < slice_.first + slice_.count; ++index) {
                    if (!workload().is_right_at(index, output_.data()[index])) return false;
                  }
                  gpu::check(cudaMemcpy(output_.data(), gpu_output_.data(), output_.bytes(),
                                        cudaMemcpyDeviceToHost));
                  return is_answer({output_.data(), count_}, stop_, workload());
                }};
  }

 private:
  Workload workload() const { return {.is_vector_add = true, .count = count_}; }

  std::stop_token stop_;
  std::size_t count_;
  Buffer<float> input_;
  Buffer<float> output_;
  Buffer<float> gpu_input_;
  Buffer<float> gpu_output_;
  Chunk slice_;  // the slice that the host added last
};

// With one kernel on an idle GPU, events give its start as well as its end. The two clocks are
// set to zero together, to within the few microseconds that an event takes.
Chart timeline_of(Context& context, Adders& adders, int ratio, bool overlaps) {
  const auto additions = say("the CPU's additions");
  std::vector<HostCall> calls;
  Span kernel{
      .kind = Span::Kind::kernel, .device = context.gpu().index, .call = Name("cudaLaunchKernel")};
  auto variant = adders.variant(ratio, overlaps);
  variant.run();
  variant.run = [&] {
    gpu::check(cudaDeviceSynchronize());
    const auto start = gpu::make_event();
    const auto end = gpu::make_event();
    const auto zero = gpu::record_event(nullptr);
    const Stopwatch clock;
    const auto call = [&](const std::string& name, const std::function<void()>& work) {
      const double begun = clock.milliseconds();
      work();
      const double ended = clock.milliseconds();
      return calls.emplace_back(HostCall{Name(name), begun, ended});
    };
    const auto add_on_host = [&] { call(additions.pattern, [&] { adders.add_on_host(ratio); }); };
    if (!overlaps) add_on_host();
    const auto launch = call("cudaLaunchKernel", [&] {
      gpu::check(cudaEventRecord(start.get()));
      adders.launch();
      gpu::check(cudaEventRecord(end.get()));
    });
    if (overlaps) add_on_host();
    call("cudaDeviceSynchronize", [] { gpu::check(cudaDeviceSynchronize()); });
    kernel.issued = launch.start;
    kernel.returned = launch.end;
    kernel.start = gpu::milliseconds_between(zero, start);
    kernel.end = gpu::milliseconds_between(zero, end);
    return 0.0;
  };
  verify(context, variant);
  auto chart = trace::timeline_by_stream(
      overlaps ? say("CPU work during the kernel") : say("CPU work before the launch"), {kernel},
      std::move(calls), 0);
  chart.id = overlaps ? "timeline" : "serial-timeline";
  chart.sheet = say("Timeline");
  return chart;
}

Chart gain_chart(std::string id, Text title, std::vector<Point> gains) {
  return {.id = std::move(id),
          .title = std::move(title),
          .sheet = say("Timeline"),
          .row = 1,
          .x = {.label = say("GPU elements / CPU elements"), .scale = Axis::Scale::log},
          .y = {.label = say("Speed-up"), .unit = "×", .from = 1, .to = 2},
          .series = {{.id = "speedup",
                      .name = say("serial time / overlapped time"),
                      .points = std::move(gains)}}};
}

}  // namespace

void run_on_gpu(Context& context) {
  const int chosen = context.integer("ratio");
  context.progress(0, say("Allocating"));
  Adders adders(context);
  auto serial = timeline_of(context, adders, chosen, false);
  auto overlapped = timeline_of(context, adders, chosen, true);
  serial.x.to = overlapped.x.to = std::max(serial.calls.back().end, overlapped.calls.back().end);
  context.send(std::move(serial));
  context.send(std::move(overlapped));

  const std::set ratios{1, 10, 30, 100, 200, 400, 1000, 10000, chosen};
  std::vector<Variant> variants;
  for (const int ratio : ratios) {
    for (const bool overlaps : {false, true}) variants.push_back(adders.variant(ratio, overlaps));
  }
  std::vector<Point> gains;
  const auto draw = [&](const std::vector<Samples>& times) {
    gains.clear();
    for (const int ratio : ratios) {
      const auto& before = times[2 * gains.size()];
      const auto& during = times[2 * gains.size() + 1];
      gains.push_back(
          {static_cast<double>(ratio), before.median / during.median,
           Spread{before.spread.low / during.spread.high, before.spread.high / during.spread.low}});
    }
    auto curve = gain_chart("speedup", say("Speed-up against the GPU-to-CPU work ratio"), gains);
    curve.binding = Binding{.marker = "ratio", .marker_at = static_cast<double>(chosen)};
    context.send(std::move(curve));
  };
  const auto times = measure(
      context, variants,
      {.seconds = 2, .progress_from = 0.1, .stage = say("Timing each ratio"), .after_round = draw});
  context.send(book::quote(gain_chart("book", say("The book's speed-up"),
                                      {{1, 81.0 / 74}, {10, 14.2 / 7.8}, {1000, 6.5 / 6.4}})));

  const auto place = std::distance(ratios.begin(), ratios.find(chosen));
  const auto best = std::ranges::max(gains, {}, &Point::y);
  context.send(times[2 * place].as_metric("serial_ms", say("Before the launch"), "ms", 1));
  context.send(times[2 * place + 1].as_metric("overlapped_ms", say("During the kernel"), "ms", 2));
  context.send(Metric{.id = "speedup",
                      .label = say("Speed-up"),
                      .value = gains[place].y,
                      .unit = "×",
                      .lower_is_better = false,
                      .headline = 3});
  context.send(
      headline(say("Doing the CPU's work during the kernel is {gain} as fast as doing it before "
                   "the launch. The speed-up peaks at {best}, at a ratio of {ratio}.",
                   {{"gain", gains[place].y, "×"},
                    {"best", best.y, "×"},
                    {"ratio", static_cast<int>(best.x)}})));
}

}  // namespace warpscope::experiments::host_device
