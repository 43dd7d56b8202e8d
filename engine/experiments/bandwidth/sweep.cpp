#include "engine/experiments/bandwidth/sweep.hpp"

#include "engine/base/numbers.hpp"

namespace warpscope::experiments::bandwidth {

Chart sweep_chart(std::string id, Text title, std::size_t largest,
                  const std::vector<Copy>& copies) {
  Chart chart{.id = std::move(id),
              .title = std::move(title),
              .sheet = say("Sizes"),
              .x = {.label = say("Size of one copy"),
                    .unit = "B",
                    .scale = Axis::Scale::log,
                    .from = kib,
                    .to = static_cast<double>(largest)},
              .y = {.label = say("Bandwidth"), .unit = "GB/s", .from = 0}};
  for (const auto& copy : copies) {
    if (copy.chart == chart.id) chart.series.push_back(copy.series);
  }
  return chart;
}

Rates sweep(Context& context, std::size_t largest, const std::vector<Copy>& copies,
            double progress_to, const MeasureAtSize& measure_at) {
  std::vector<std::size_t> sizes;
  for (std::size_t bytes = 1024; bytes < largest; bytes *= 2) sizes.push_back(bytes);
  sizes.push_back(largest);

  std::vector<std::vector<Point>> curves(copies.size());
  std::vector<Samples> rates;
  const double steps = static_cast<double>(sizes.size()) / progress_to;
  for (double step = 0; const auto bytes : sizes) {
    std::vector<Variant> variants;
    variants.reserve(copies.size());
    for (const auto& copy : copies) {
      variants.push_back(copy.variant(bytes));
      variants.back().name = copy.series.id + ", " + format_exact_bytes(static_cast<double>(bytes));
    }
    // The largest size gives the headline metrics, so it gets the most time.
    const Effort effort{.seconds = bytes == largest ? 0.6 : 0.04,
                        .progress_from = step / steps,
                        .progress_to = (step + 1) / steps,
                        .stage = say("Copying {size}", {{"size", bytes, "B"}})};
    rates = measure_at ? measure_at(bytes, variants, effort) : measure(context, variants, effort);
    ++step;
    for (std::size_t index = 0; index < copies.size(); ++index) {
      rates[index] = rates[index].as_bandwidth(static_cast<double>(bytes));
      curves[index].push_back(rates[index].at(static_cast<double>(bytes)));
      context.send(Points{copies[index].chart, copies[index].series.id, {curves[index].back()}});
    }
  }
  return {curves, rates};
}

}  // namespace warpscope::experiments::bandwidth
