#include <algorithm>
#include <set>

#include "engine/experiments/shared/book.hpp"
#include "engine/gpu/timer.hpp"
#include "engine/measure/sampling.hpp"
#include "engine/recorder/activity.hpp"
#include "engine/trace/analysis/analysis.hpp"
#include "kernels/overlap/repeated_add.hpp"

namespace warpscope::experiments::concurrent_kernels {
namespace {

constexpr int most_streams = 512;
constexpr std::size_t floats_each = 1024;
constexpr std::size_t all_floats = most_streams * floats_each;

// Small whole numbers, so that every sum is exact.
float start_at(std::size_t index) { return static_cast<float>(index % 1021); }
float step_at(std::size_t index) { return static_cast<float>(1 + index % 3); }

class Kernels {
 public:
  explicit Kernels(Context& context)
      : repeats_(context.integer("work")),
        x_(context.hardware(), Memory::device, all_floats),
        y_(context.hardware(), Memory::device, all_floats),
        z_(context.hardware(), Memory::device, all_floats) {
    upload(x_, start_at);
    upload(y_, step_at);
    std::ranges::generate(streams_, gpu::make_stream);
  }

  void launch(int stream) const {
    const auto first = stream * floats_each;
    kernels::repeated_add(x_.data() + first, y_.data() + first, z_.data() + first, floats_each,
                          repeats_, streams_[stream].get());
  }

  Variant variant(int count) const {
    return {.name = std::to_string(count) + " kernels",
            .poison = [this] { gpu::check(cudaMemset(z_.data(), 0xff, z_.bytes())); },
            .run =
                [this, count] {
                  return gpu::milliseconds_until_idle([&] {
                    for (int stream = 0; stream < count; ++stream) launch(stream);
                  });
                },
            .is_right = [this, count] { return is_right(count); }};
  }

  // The fallback without CUPTI. A start event fires when its stream reaches it, which may be before
  // the GPU has room to start the kernel.
  std::vector<Span> spans_from_events(int count) const {
    const auto zero = gpu::record_event(nullptr);
    std::vector<std::pair<gpu::Event, gpu::Event>> events;
    for (int stream = 0; stream < count; ++stream) {
      auto start = gpu::record_event(streams_[stream].get());
      launch(stream);
      events.emplace_back(std::move(start), gpu::record_event(streams_[stream].get()));
    }
    std::vector<Span> spans;
    spans.reserve(count);
    for (const auto& [start, end] : events) {
      spans.push_back({.kind = Span::Kind::kernel,
                       .start = gpu::milliseconds_between(zero, start),
                       .end = gpu::milliseconds_between(zero, end),
                       .stream = static_cast<int>(spans.size())});
    }
    return spans;
  }

 private:
  static void upload(const Buffer<float>& to, float (*value_at)(std::size_t)) {
    std::vector<float> values(to.size());
    for (std::size_t index = 0; index < values.size(); ++index) values[index] = value_at(index);
    gpu::check(cudaMemcpy(to.data(), values.data(), to.bytes(), cudaMemcpyHostToDevice));
  }

  bool is_right(int count) const {
    std::vector<float> sums(count * floats_each);
    gpu::check(
        cudaMemcpy(sums.data(), z_.data(), sums.size() * sizeof(float), cudaMemcpyDeviceToHost));
    for (std::size_t index = 0; index < sums.size(); ++index) {
      if (sums[index] != start_at(index) + static_cast<float>(repeats_) * step_at(index))
        return false;
    }
    return true;
  }

  int repeats_;
  Buffer<float> x_;
  Buffer<float> y_;
  Buffer<float> z_;
  std::vector<gpu::Stream> streams_{most_streams};
};

Chart traced_timeline(Context& context, const Kernels& kernels, int count) {
  const auto title = say("Timeline of one traced run");
  Chart timeline;
  auto variant = kernels.variant(count);
  variant.run = [&, untraced = variant.run] {
    const auto traced = [&] {
      auto trace = recorder::record_activity([&] { untraced(); });
      return trace::timeline_by_stream(title, std::move(trace.spans), std::move(trace.calls));
    };
    timeline = recorder::traced_or_estimated(context, traced, [&] {
      return trace::timeline_by_stream(title, kernels.spans_from_events(count));
    });
    return 0.0;
  };
  verify(context, variant);
  timeline.sheet = say("Timeline");
  return timeline;
}

Chart speedup_chart(std::string id, Text title, const std::vector<Point>& times) {
  Chart chart{.id = std::move(id),
              .title = std::move(title),
              .sheet = say("Timeline"),
              .row = 1,
              .x = {.label = say("Streams"),
                    .scale = Axis::Scale::log,
                    .ticks = {1, 2, 4, 8, 16, 32, 64, 128, 256, 512}},
              .y = {.label = say("Speed-up"), .unit = "×", .scale = Axis::Scale::log},
              .series = {{"speedup", say("k · t(1) / t(k)"), Role::kernel},
                         {"ideal", say("all at once"), Role::baseline, Series::Style::dashed,
                          Origin::modelled}}};
  for (const auto& time : times) {
    const double serial = time.x * times.front().y;
    auto& point = chart.series[0].points.emplace_back(Point{time.x, serial / time.y});
    if (time.spread) point.spread = Spread{serial / time.spread->high, serial / time.spread->low};
    chart.series[1].points.push_back({time.x, time.x});
  }
  return chart;
}

}  // namespace

void run_on_gpu(Context& context) {
  const int chosen = context.integer("streams");
  const Kernels kernels(context);
  context.send(traced_timeline(context, kernels, chosen));

  const std::set counts{1, 2, 4, 8, 16, 32, 48, 64, 96, 128, 192, 256, most_streams, chosen};
  std::vector<Variant> variants;
  variants.reserve(counts.size());
  for (const int count : counts) variants.push_back(kernels.variant(count));
  Chart curve;
  const auto draw = [&](const std::vector<Samples>& times) {
    std::vector<Point> points;
    points.reserve(counts.size());
    for (const int count : counts) points.push_back(times[points.size()].at(count));
    curve = speedup_chart("speedup", say("Speed-up against stream count"), points);
    curve.binding = Binding{.marker = "streams", .marker_at = static_cast<double>(chosen)};
    context.send(curve);
  };
  const auto times =
      measure(context, variants, {.stage = say("Timing each stream count"), .after_round = draw});
  context.send(book::quote(
      speedup_chart("book", say("The book's speed-up"),
                    {{1, 30.8}, {8, 34.2}, {15, 38.0}, {16, 39.7}, {20, 47.2}, {30, 69.3}})));

  const auto place = std::distance(counts.begin(), counts.find(chosen));
  const double speedup = curve.series[0].points[place].y;
  const auto best = std::ranges::max(curve.series[0].points, {}, &Point::y);
  context.send(times.front().as_metric("one_ms", say("One kernel"), "ms", 1));
  context.send(times[place].as_metric("time_ms", say("{k} at once", {{"k", chosen}}), "ms", 2));
  context.send(Metric{.id = "speedup",
                      .label = say("Speed-up"),
                      .value = speedup,
                      .unit = "×",
                      .lower_is_better = false,
                      .headline = 3});
  context.send(Metric{.id = "best_speedup",
                      .label = say("Best on this GPU"),
                      .value = best.y,
                      .unit = "×",
                      .lower_is_better = false,
                      .headline = 4});
  context.send(
      headline(say("With {k} running at once, the kernels reach {gain} the throughput of running "
                   "one by one. This GPU's best is {best}, with {count} at once.",
                   {{"k", chosen},
                    {"gain", speedup, "×"},
                    {"best", best.y, "×"},
                    {"count", static_cast<int>(best.x)}})));
}

}  // namespace warpscope::experiments::concurrent_kernels
