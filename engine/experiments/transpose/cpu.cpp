#include "engine/experiments/shared/comparison.hpp"
#include "engine/experiments/transpose/cpu_transposes.hpp"
#include "engine/experiments/transpose/matrices.hpp"
#include "engine/experiments/transpose/warp.hpp"
#include "engine/model/bars.hpp"

namespace warpscope::experiments::transpose {

void run_on_cpu(Context& context) {
  course::with_precision(context, [&]<class Real>(Real) {
    const auto n = context.side_that_fits("n", 2 * sizeof(Real), 0);
    const Matrices<Real> matrices(context, n);
    std::vector<Bar> bars{{say("Copy"), Role::baseline},
                          {say("Strided write"), Role::second},
                          {say("Strided read"), Role::second},
                          {say("Tiles"), Role::first}};
    constexpr std::array functions{"cpu_copy", "cpu_strided_write", "cpu_strided_read",
                                   "cpu_tiles"};
    const auto times = measure(context,
                               {matrices.on_host(bars[0].name, cpu_copy<Real>, true),
                                matrices.on_host(bars[1].name, cpu_strided_write<Real>),
                                matrices.on_host(bars[2].name, cpu_strided_read<Real>),
                                matrices.on_host(bars[3].name, cpu_tiles<Real>)},
                               {.seconds = 0.5, .stage = say("Timing the variants")});
    for (std::size_t index = 0; index < bars.size(); ++index) {
      bars[index].point = times[index].as_bandwidth(matrices.bytes_moved()).at(0);
      bars[index].point.function = functions.at(index);
    }
    context.send(bars_chart("ladder", say("Bytes read and written, on all threads"), say("Speed"),
                            0, {.label = say("Bandwidth"), .unit = "GB/s"}, bars));
    send_warp_pictures(context, static_cast<int>(n), sizeof(Real));

    const auto best =
        std::ranges::min_element(times.begin() + 1, times.end(), {}, &Samples::median);
    // A transpose does all that a copy does, so it cannot be faster.
    const auto against_copy = [&](const Samples& time) {
      return Comparison{time, times[0], 1}.against(say("a copy"));
    };
    context.send(times[0].as_metric("copy_ms", say("Copy"), "ms", 1));
    context.send(times[1].as_metric("strided_write_ms", say("Strided write"), "ms", 2));
    context.send(best->as_metric("best_ms", say("Best transpose"), "ms", 3));
    context.send(
        headline(say("The CPU's fastest transpose ({variant}) {best}. The strided write {strided}.",
                     {{"variant", bars[best - times.begin()].name},
                      {"best", against_copy(*best)},
                      {"strided", against_copy(times[1])}})));
  });
}

}  // namespace warpscope::experiments::transpose
