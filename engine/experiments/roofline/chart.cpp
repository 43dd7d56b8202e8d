#include "engine/experiments/roofline/chart.hpp"

namespace warpscope::experiments::roofline {

Point point_of(const course::Work& work, Text label) {
  auto point = course::as_rate(work.times, work.operations / 1e9).at(work.operations / work.bytes);
  point.label = std::move(label);
  return point;
}

void send_roofline(const Context& context, const Roofs& roofs, const course::Work& chosen) {
  using Style = Series::Style;
  constexpr Range shown{1.0 / 16, 1e4};
  const auto roof = [&](bool is_double) {
    const double peak = roofs.peak(is_double);
    return std::vector<Point>{{shown.low, shown.low * roofs.memory_gbps},
                              {peak / roofs.memory_gbps, peak},
                              {shown.high, peak}};
  };
  const auto yours =
      course::with_function(point_of(chosen, say("Your kernel")), "multiply_and_add");
  context.send(Chart{
      .id = "roofline",
      .title = say("Speed against arithmetic intensity"),
      .sheet = say("Roofline"),
      .x = course::log_axis(say("Intensity"), "FLOP/byte"),
      .y = course::log_axis(say("Speed"), "GFLOP/s"),
      .binding = Binding{.marker = "intensity", .marker_at = yours.x},
      .series = {{"fp32-roof", say("Roof in float"), Role::first, Style::line, {}, roof(false)},
                 {"fp64-roof", say("Roof in double"), Role::third, Style::dashed, {}, roof(true)},
                 {"fp32", say("Float"), Role::first, Style::dots, {}, roofs.sweeps[0]},
                 {"fp64", say("Double"), Role::third, Style::dots, {}, roofs.sweeps[1]},
                 {"course",
                  say("The course's kernels, in float"),
                  Role::fourth,
                  Style::dots,
                  {},
                  roofs.others},
                 {"chosen", say("Your kernel"), Role::second, Style::dots, {}, {yours}}}});

  const double peak = roofs.peak(course::is_double(context));
  const double ridge = peak / roofs.memory_gbps;
  context.send(course::metric("memory_gbps", say("Memory roof"), roofs.memory_gbps, "GB/s", 1));
  context.send(
      course::metric("fp32_tflops", say("Float roof"), roofs.peak(false) / 1e3, "TFLOP/s", 2));
  context.send(
      course::metric("fp64_tflops", say("Double roof"), roofs.peak(true) / 1e3, "TFLOP/s", 3));
  context.send(course::metric("ridge", say("Ridge, FLOP/byte"), ridge, "", 4));
  context.send(course::as_rate(chosen.times, chosen.operations / 1e12)
                   .as_metric("tflops", say("Your kernel"), "TFLOP/s", 5));
  const std::vector<Argument> words{
      {"intensity", yours.x},
      {"time", chosen.times.median, "ms"},
      {"ridge", ridge},
      {"share", 100 * yours.y / std::min(peak, yours.x * roofs.memory_gbps), "%"}};
  context.send(
      headline(yours.x < ridge
                   ? say("At {intensity} operations per byte the kernel is memory-bound. It takes "
                         "{time}, at {share} of the memory roof. The ridge point is at {ridge}.",
                         words)
                   : say("At {intensity} operations per byte the kernel is compute-bound. It takes "
                         "{time}, at {share} of the compute roof. The ridge point is at {ridge}.",
                         words)));
}

}  // namespace warpscope::experiments::roofline
