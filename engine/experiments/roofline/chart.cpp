#include "engine/experiments/roofline/chart.hpp"

namespace warpscope::experiments::roofline {

Point point_of(const course::Work& work, Text label) {
  auto point = course::as_rate(work.times, work.operations / 1e9).at(work.operations / work.bytes);
  point.label = std::move(label);
  return point;
}

namespace {

// The chosen kernel is the sweep's own, so it joins the sweep and replaces any point of the same
// intensity. It then has one value, and cannot lie above the roofs.
Roofs with_chosen(Roofs roofs, bool is_double, const course::Work& chosen) {
  auto& sweep = roofs.sweeps.at(is_double);
  const auto point = course::with_function(point_of(chosen), "multiply_and_add");
  std::erase_if(sweep, [&](const Point& other) { return other.x == point.x; });
  sweep.insert(std::ranges::upper_bound(sweep, point.x, {}, &Point::x), point);
  return roofs;
}

Point fastest_of(const std::vector<Point>& sweep) { return std::ranges::max(sweep, {}, &Point::y); }

double gbps_of(const Point& point) { return point.y / point.x; }

}  // namespace

void send_roofline(const Context& context, const Roofs& swept, const course::Work& chosen) {
  using Style = Series::Style;
  constexpr Range shown{1.0 / 16, 1e4};
  const auto roofs = with_chosen(swept, course::is_double(context), chosen);
  const std::array peaks{fastest_of(roofs.sweeps[0]), fastest_of(roofs.sweeps[1])};
  const auto memory = std::ranges::max({std::ranges::max(roofs.sweeps[0], {}, gbps_of),
                                        std::ranges::max(roofs.sweeps[1], {}, gbps_of)},
                                       {}, gbps_of);
  const double memory_gbps = gbps_of(memory);
  const auto roof = [&](bool is_double) {
    const double peak = peaks.at(is_double).y;
    return std::vector<Point>{
        {shown.low, shown.low * memory_gbps}, {peak / memory_gbps, peak}, {shown.high, peak}};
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

  const auto& peak = peaks.at(course::is_double(context));
  const double ridge = peak.y / memory_gbps;
  context.send(
      course::metric("memory_gbps", say("Memory roof"), memory_gbps, "GB/s", 1, memory.caveats));
  context.send(course::metric("fp32_tflops", say("Float roof"), peaks[0].y / 1e3, "TFLOP/s", 2,
                              peaks[0].caveats));
  context.send(course::metric("fp64_tflops", say("Double roof"), peaks[1].y / 1e3, "TFLOP/s", 3,
                              peaks[1].caveats));
  context.send(course::metric("ridge", say("Ridge, FLOP/byte"), ridge, "", 4,
                              merged(peak.caveats, memory.caveats)));
  context.send(course::as_rate(chosen.times, chosen.operations / 1e12)
                   .as_metric("tflops", say("Your kernel"), "TFLOP/s", 5));
  const std::vector<Argument> words{
      {"intensity", yours.x},
      {"time", chosen.times.median, "ms"},
      {"ridge", ridge},
      {"share", 100 * yours.y / std::min(peak.y, yours.x * memory_gbps), "%"}};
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
