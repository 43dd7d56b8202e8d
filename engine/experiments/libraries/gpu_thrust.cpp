#include <fmt/format.h>
#include <fmt/ranges.h>

#include <numeric>

#include "engine/experiments/libraries/gpu_parts.hpp"
#include "kernels/course/cccl.hpp"

namespace warpscope::experiments::libraries {
namespace {

struct Scans {
  std::vector<int> values;
  std::vector<int> expected;
  std::vector<int> result;
  Buffer<int> on_gpu;
  Buffer<int> sums;

  Scans(Hardware& hardware, std::size_t count)
      : values(count),
        expected(count),
        result(count),
        on_gpu(hardware, Memory::device, count),
        sums(hardware, Memory::device, count) {
    for (std::size_t index = 0; index < count; ++index)
      values[index] = static_cast<int>(index % 10 + 1);
    for (int sum = 0, index = 0; const int value : values) expected[index++] = sum += value;
    gpu::copy(on_gpu.data(), values.data(), count);
  }

  Variant on_host(const char* name, const std::function<void()>& scan) {
    return {name, [this] { std::ranges::fill(result, -1); }, course::timed_on_host(scan),
            [this] { return result == expected; }, not_limited_by_cache};
  }

  std::vector<Variant> variants() {
    const auto through_pointers = [this] {
      kernels::scan_through_pointers(on_gpu.data(), sums.data(), sums.size());
    };
    return {{"Thrust, pointers", [this] { gpu::poison(sums); },
             [=] { return gpu::milliseconds_until_idle(through_pointers); },
             [this] { return gpu::downloaded(sums) == expected; },
             static_cast<double>(on_gpu.bytes() + sums.bytes())},
            on_host("Thrust, containers", [this] { result = kernels::scan_in_containers(values); }),
            on_host("std::inclusive_scan",
                    [this] { std::inclusive_scan(values.begin(), values.end(), result.begin()); })};
  }
};

}  // namespace

std::vector<Answer> try_thrust(Context& context) {
  Scans small(context.hardware(), 10);
  verify(context, small.variants()[0]);
  verify(context, small.variants()[1]);
  const auto spelled = [](const std::vector<int>& sums) {
    return verbatim(fmt::to_string(fmt::join(sums, " ")));
  };
  std::vector<Answer> answers{
      {say("Running sums of 1 to 10, in containers"), spelled(small.result)},
      {say("The same, through device pointers"), spelled(gpu::downloaded(small.sums))}};

  auto chart = speed_chart("scan", say("Thrust: running sums"), 0, say("Elements"),
                           course::log_axis(say("Speed"), "10⁹/s"),
                           {{"pointers", say("On the GPU"), Role::first},
                            {"containers", say("With copies"), Role::second},
                            {"cpu", say("CPU"), Role::baseline}});
  for (const auto count : course::decades(1000, 30'000'000)) {
    Scans scans(context.hardware(), count);
    const auto times = measure(context, scans.variants(), brief("Thrust", 0.1));
    for (std::size_t index = 0; auto& series : chart.series)
      series.points.push_back(course::as_rate(times[index++], static_cast<double>(count) / 1e9)
                                  .at(static_cast<double>(count)));
    chart.series[0].points.back().function = "scan_through_pointers";
    chart.series[1].points.back().function = "scan_in_containers";
  }
  context.send(chart);
  context.send(course::highest("scan_billions_per_second", say("Scan, 10⁹ a second"),
                               chart.series[0].points, "", 1));
  return answers;
}

}  // namespace warpscope::experiments::libraries
