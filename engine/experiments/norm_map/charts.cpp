#include "engine/experiments/norm_map/charts.hpp"

#include <cmath>
#include <mutex>

namespace warpscope::experiments::norm_map {
namespace {

Chart map_chart(std::string id, Text title, Axis colour, Grid grid) {
  return {.id = std::move(id),
          .kind = Chart::Kind::heatmap,
          .title = std::move(title),
          .sheet = say("Sparsity"),
          .x = {.label = say("Tile column")},
          .y = {.label = say("Tile row")},
          .colour = std::move(colour),
          .grid = std::move(grid)};
}

// `partner` gives the largest norm that the tile in a row and column is ever multiplied with.
Chart norm_chart(std::string id, Text title, const matrix::NormMap& map, double tau,
                 const std::function<double(int, int)>& partner) {
  GridBuilder grid(map.shape.tile_rows(), map.shape.tile_columns());
  double smallest = HUGE_VAL;
  double largest = 0;
  for (int row = 0; row < std::ssize(map.rows); ++row) {
    for (const auto& tile : map.rows[row]) {
      grid.add(row, tile.column, tile.norm,
               !spamm::keeps(tile.norm, partner(row, tile.column), tau));
      smallest = std::min(smallest, tile.norm);
      largest = std::max(largest, tile.norm);
    }
  }
  Axis colour{.label = say("Norm"), .scale = Axis::Scale::log};
  // Forty decades of decay would leave one colour for all that matters.
  if (smallest < 1e-10 * largest) colour.from = 1e-10 * largest;
  return map_chart(std::move(id), std::move(title), colour, std::move(grid).finish());
}

Chart products_chart(const matrix::NormMaps& norms, double tau, const std::stop_token& stop) {
  GridBuilder grid(norms.a.shape.tile_rows(), norms.b.shape.tile_columns());
  std::mutex mutex;
  norms.count_by_tile(tau, stop, [&](int row, std::span<const int> counts) {
    const std::scoped_lock lock(mutex);
    for (int column = 0; column < std::ssize(counts); ++column) {
      if (counts[column] > 0) grid.add(row, column, counts[column]);
    }
  });
  auto chart = map_chart("products", say("Products per tile of C"),
                         {.label = say("Products kept"), .from = 0}, std::move(grid).finish());
  chart.binding = {.cell_row = "tile-row", .cell_column = "tile-column"};
  return chart;
}

Chart against_tau(std::string id, Text title, Axis y, const Stages& stages) {
  Chart chart{.id = std::move(id),
              .title = std::move(title),
              .sheet = say("Sparsity"),
              .row = 1,
              .x = {.label = say("Threshold τ"), .scale = Axis::Scale::log},
              .y = std::move(y),
              .binding = Binding{.marker = "tau", .marker_at = stages.tau}};
  if (!stages.curves.taus.empty()) {
    chart.x.from = stages.curves.taus.front();
    chart.x.to = stages.curves.taus.back();
  }
  return chart;
}

}  // namespace

std::vector<Chart> map_charts(const matrix::NormMaps& norms, double tau,
                              const std::stop_token& stop) {
  const auto largest_of_a = norms.largest_in_columns_of_a();
  const auto largest_of_b = [&](int k) {
    return norms.b.rows[k].empty() ? 0 : norms.b.rows[k][0].norm;
  };
  return {norm_chart("norms-a", say("Tile norms of A"), norms.a, tau,
                     [&](int /*row*/, int k) { return largest_of_b(k); }),
          norm_chart("norms-b", say("Tile norms of B"), norms.b, tau,
                     [&](int k, int /*column*/) { return largest_of_a[k]; }),
          products_chart(norms, tau, stop)};
}

Chart error_chart(const Stages& stages) {
  const auto& reference = stages.reference;
  const bool absolute = reference && reference->norm() == 0;
  auto chart = against_tau("error", say("Error against τ"),
                           {.label = absolute ? say("Absolute error") : say("Relative error"),
                            .scale = Axis::Scale::log},
                           stages);
  chart.series = {{.id = "bound",
                   .name = say("bound on skipping"),
                   .role = Role::second,
                   .style = Series::Style::dashed,
                   .points = stages.curves.bound},
                  {.id = "error",
                   .name = say("error of C"),
                   .style = Series::Style::dots,
                   .points = stages.curves.error}};
  if (reference && reference->is_estimate()) chart.origin = Origin::estimated;
  return chart;
}

Chart work_chart(const Stages& stages) {
  const auto& operands = stages.operands;
  const auto& work = stages.curves.work;
  const double non_empty =
      100 * static_cast<double>(operands.nonzero_products) / operands.norms.total_products();
  Axis share{.label = say("Products kept"), .unit = "%", .from = 0};
  // A curve far below its limit would lie flat along a linear axis.
  if (!work.empty() && work.front().y < non_empty / 3) share.scale = Axis::Scale::log;
  auto chart = against_tau("work", say("Work against τ"), share, stages);
  chart.series = {
      {.id = "kept", .name = say("kept"), .style = Series::Style::line, .points = work}};
  chart.marks["limit"] = {
      {.shape = Mark::Shape::horizontal, .y = non_empty, .label = say("all that are not empty")}};
  return chart;
}

}  // namespace warpscope::experiments::norm_map
