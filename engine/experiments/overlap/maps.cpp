#include "engine/experiments/overlap/maps.hpp"
#include "engine/health/pairs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace warpscope::experiments::overlap {
namespace {

// The element counts of the maps' rows, ending with the chosen one.
std::vector<std::size_t> counts_up_to(std::size_t chosen) {
  std::vector<std::size_t> counts;
  for (std::size_t count = 1 << 20; count < chosen; count *= 4) counts.push_back(count);
  counts.push_back(chosen);
  return counts;
}

Chart empty_map(std::string id, Text title, int row, Text colour,
                const std::vector<std::size_t>& counts) {
  Chart chart{.id = std::move(id),
              .kind = Chart::Kind::heatmap,
              .title = std::move(title),
              .sheet = say("Sizes"),
              .row = row,
              .x = {.label = say("Streams"), .scale = Axis::Scale::categories},
              .y = {.label = say("Data"), .scale = Axis::Scale::categories},
              .colour = {.label = std::move(colour), .unit = "×"}};
  for (const int streams : stream_counts)
    chart.x.categories.push_back(verbatim(std::to_string(streams)));
  for (const auto count : counts)
    chart.y.categories.push_back(
        say("{size}", {{"size", static_cast<double>(count * sizeof(float)), "B"}}));
  return chart;
}

double relative_noise(const Samples& samples) {
  return (samples.spread.high - samples.spread.low) / 2 / samples.median;
}

}  // namespace

std::set<PipelineVariant> variants_at_smaller_sizes(std::size_t count) {
  std::set<PipelineVariant> variants;
  for (const auto smaller : counts_up_to(count)) {
    if (smaller == count) break;
    for (const int streams : stream_counts) {
      for (const auto order : {Order::depth, Order::breadth})
        variants.insert(PipelineVariant{.count = smaller}.in_streams(streams, order));
    }
  }
  return variants;
}

Text plain_variants_caption(const PipelineVariant& chosen) {
  return chosen.is_plain() ? Text()
                           : say("Measured with pinned memory, separate calls and no mistake.");
}

std::vector<Chart> maps_of(const PipelineVariant& chosen, const Times& times) {
  const auto counts = counts_up_to(chosen.count);
  auto speedup =
      empty_map("speedup-map",
                chosen.order == Order::depth ? say("Speed-up over one stream, depth first")
                                             : say("Speed-up over one stream, breadth first"),
                0, say("Speed-up"), counts);
  auto orders =
      empty_map("order-map", say("Breadth-first time / depth-first time"), 1, say("Ratio"), counts);
  orders.caption =
      say("In dimmed cells, the two orders differ by less than the measurement noise.");
  const Grid empty{static_cast<int>(counts.size()), stream_counts.size()};
  auto& gains = speedup.grid.emplace(empty);
  auto& ratios = orders.grid.emplace(empty);
  Caveats caveats;
  for (const auto count : counts) {
    const auto time_of = [&](int streams, Order order) {
      const auto& time = times.at(PipelineVariant{.count = count}.in_streams(streams, order));
      caveats = merged(std::move(caveats), time.caveats);
      return time;
    };
    for (const int streams : stream_counts) {
      gains.cells.push_back(static_cast<float>(time_of(1, Order::depth).median /
                                               time_of(streams, chosen.order).median));
      const auto depth = time_of(streams, Order::depth);
      const auto breadth = time_of(streams, Order::breadth);
      const double ratio = breadth.median / depth.median;
      const double noise = ratio * (relative_noise(depth) + relative_noise(breadth));
      ratios.cells.push_back(static_cast<float>(ratio));
      ratios.dimmed.push_back(std::abs(ratio - 1) <= noise ? 1 : 0);
      ratios.labels.push_back(verbatim(fmt::format("{:.2f} ± {:.2f}", ratio, noise)));
    }
  }
  speedup.caption = health::map_caption(plain_variants_caption(chosen), caveats);
  return {std::move(speedup), std::move(orders)};
}

}  // namespace warpscope::experiments::overlap
