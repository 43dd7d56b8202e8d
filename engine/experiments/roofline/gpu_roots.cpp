#include "engine/experiments/roofline/gpu_parts.hpp"
#include "engine/experiments/shared/book.hpp"
#include "engine/gpu/arrays.hpp"
#include "engine/gpu/timer.hpp"
#include "kernels/course/intensity.hpp"

namespace warpscope::experiments::roofline {
namespace {

constexpr double iterations_each = kernels::root_to_reach * kernels::root_to_reach;

template <class Real>
bool all_reached_the_root(const std::vector<Real>& values) {
  return std::ranges::count(values, iterations_each) == std::ssize(values);
}

// Here and on the CPU, every run starts from zero. Otherwise a second run would have nothing to do.
template <class Real>
Samples count_on_gpu(Context& context, std::size_t count) {
  const Buffer<Real> values(context.hardware(), Memory::device, count);
  gpu::Timer timer(context.hardware());
  const auto run = [&] {
    gpu::check(cudaMemset(values.data(), 0, values.bytes()));
    return timer.milliseconds([&](cudaStream_t stream) {
      kernels::Intensity<Real>::count_to_root(values.data(), count, stream);
    });
  };
  return measure(
      context,
      {{"count to the root", [&] { gpu::poison(values); }, run,
        [&] { return all_reached_the_root(gpu::downloaded(values)); }, not_limited_by_cache}},
      {0.05, 0.8, 0.9, say("Timing the square-root loop")})[0];
}

template <class Real>
Samples count_on_host(Context& context, std::size_t count) {
  std::vector<Real> values(count);
  const auto run = course::timed_on_host([&] {
    for (auto& value : values) {
      Real counted = 0;
      while (std::sqrt(counted) < kernels::root_to_reach) ++counted;
      value = counted;
    }
  });
  return measure(context,
                 {{"count on the CPU", [&] { std::ranges::fill(values, NAN); }, run,
                   [&] { return all_reached_the_root(values); }}},
                 {0.05, 0.9, 1, say("One CPU thread")})[0];
}

void add_quoted(Chart& chart, bool is_double) {
  const auto quoted = [&](Text gpu, Role role, std::vector<Point> times) {
    for (auto& point : times) point.y = std::round(point.x * iterations_each / point.y * 1e3);
    chart.series.push_back({std::to_string(chart.series.size()), std::move(gpu), role,
                            Series::Style::dashed_and_dots, Origin::quoted, std::move(times)});
  };
  using Times = std::vector<Point>;
  quoted(say("RTX 2070 laptop"), Role::second,
         is_double
             ? Times{{1e6, 1000}}
             : Times{{1e3, 0.91}, {1e4, 0.99}, {1e5, 3.8}, {1e6, 28}, {1e7, 250}, {1e8, 2500}});
  quoted(verbatim("V100"), Role::third, {{1e6, is_double ? 28.0 : 11}});
  quoted(verbatim("RTX 2080 Ti"), Role::fourth, {{1e6, is_double ? 450.0 : 15}});
  quoted(say("The book's CPU"), Role::baseline, {{1e4, is_double ? 450.0 : 320}});
  chart.caption = book::credit();
}

}  // namespace

void send_root_counting(Context& context) {
  Chart chart{.id = "roots",
              .title = say("Counting until the square root is 100"),
              .sheet = say("Size"),
              .x = course::log_axis(say("Elements")),
              .y = course::log_axis(say("Speed"), say("iterations/s").pattern),
              .series = {{"card", say("This GPU"), Role::first},
                         {"cpu", say("One CPU thread"), Role::baseline}}};
  if (context.is_preview()) return context.send(chart);
  const auto rate = [](const Samples& times, std::size_t count) {
    return course::as_rate(times, iterations_each * static_cast<double>(count))
        .at(static_cast<double>(count));
  };
  course::with_precision(context, [&]<class Real>(Real) {
    for (const auto count : course::decades(10, 100'000'000)) {
      const auto times = count_on_gpu<Real>(context, count);
      chart.series[0].points.push_back(
          course::with_function(rate(times, count), "count_until_root"));
      if (count == 1'000'000)
        context.send(times.as_metric("roots_ms", say("Square-root loop, 10⁶ elements"), "ms"));
      if (times.median > 20) break;  // the next would take ten times as long
    }
    for (const std::size_t count : {10, 100, 1000})
      chart.series[1].points.push_back(
          course::with_function(rate(count_on_host<Real>(context, count), count), "count_on_host"));
  });
  add_quoted(chart, course::is_double(context));
  context.send(chart);
}

}  // namespace warpscope::experiments::roofline
