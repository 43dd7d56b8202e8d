#include "engine/experiments/transpose/matrices.hpp"
#include "engine/experiments/transpose/warp.hpp"
#include "engine/model/bars.hpp"

namespace warpscope::experiments::transpose {

void run_on_cpu(Context& context) {
  course::with_precision(context, [&]<class Real>(Real) {
    const auto n = context.side_that_fits("n", 2 * sizeof(Real), 0);
    const Matrices<Real> matrices(context, n);
    const Real* in = matrices.in.data();
    Real* out = matrices.out.data();
    const auto by_rows = [&](auto move) {
      return [&, move] {
        parallel_for(static_cast<std::int64_t>(n), context.stop_token(), [&](int row) {
          for (std::size_t column = 0; column < n; ++column)
            move(row * n + column, column * n + row);
        });
      };
    };
    std::vector<Bar> bars{{say("Copy"), Role::baseline},
                          {say("Strided write"), Role::second},
                          {say("Strided read"), Role::second},
                          {say("Tiles"), Role::first}};
    const auto times = measure(
        context,
        {matrices.on_host(bars[0].name,
                          by_rows([=](std::size_t along, std::size_t) { out[along] = in[along]; }),
                          true),
         matrices.on_host(bars[1].name, by_rows([=](std::size_t along, std::size_t down) {
                            out[down] = in[along];
                          })),
         matrices.on_host(bars[2].name, by_rows([=](std::size_t along, std::size_t down) {
                            out[along] = in[down];
                          })),
         matrices.in_tiles(bars[3].name)},
        {.seconds = 0.5, .stage = say("Timing every way in turn")});
    for (std::size_t index = 0; index < bars.size(); ++index)
      bars[index].point = times[index].as_bandwidth(matrices.bytes_moved()).at(0);
    context.send(bars_chart("ladder", say("Bytes read and written, on all threads"), say("Speed"),
                            0, {.label = say("Bandwidth"), .unit = "GB/s"}, bars));
    send_warp_pictures(context, static_cast<int>(n), sizeof(Real));

    const auto best =
        std::ranges::min_element(times.begin() + 1, times.end(), {}, &Samples::median);
    context.send(times[0].as_metric("copy_ms", say("Copy"), "ms", 1));
    context.send(times[1].as_metric("strided_write_ms", say("Strided write"), "ms", 2));
    context.send(best->as_metric("best_ms", say("Best transpose"), "ms", 3));
    context.send(
        headline(say("The CPU's best transpose, {way}, takes {ratio} as long as a copy. Strided "
                     "writes take {strided} as long.",
                     {{"way", bars[best - times.begin()].name},
                      {"ratio", best->median / times[0].median, "×"},
                      {"strided", times[1].median / times[0].median, "×"}})));
  });
}

}  // namespace warpscope::experiments::transpose
