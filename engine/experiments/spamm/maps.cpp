#include "engine/experiments/spamm/maps.hpp"

#include "engine/matrix/tile_map.hpp"
#include "engine/spamm/tile_kernel.hpp"

namespace warpscope::experiments::spamm {
namespace {

using matrix::TileMap;

TileMap map_of_a(std::string id, Text title, const matrix::NormMaps& norms, double tau) {
  return matrix::map_of_norms(
      std::move(id), std::move(title), norms.a,
      [&norms, tau](int /*row*/, const warpscope::spamm::TileNorm& tile) {
        const auto& partners = norms.b.rows[tile.column];
        return !partners.empty() && warpscope::spamm::keeps(tile.norm, partners.front().norm, tau);
      });
}

TileMap map_of_b(const matrix::NormMaps& norms, double tau) {
  return matrix::map_of_norms("norms-b", say("Tile norms of B"), norms.b,
                              [largest = norms.largest_in_columns_of_a(), tau](
                                  int k, const warpscope::spamm::TileNorm& tile) {
                                return warpscope::spamm::keeps(largest[k], tile.norm, tau);
                              });
}

void visit_positive(const std::vector<double>& values, const TileMap::CellCallback& visit,
                    double factor = 1) {
  for (int column = 0; column < std::ssize(values); ++column) {
    if (values[column] > 0) visit(column, factor * values[column], false);
  }
}

TileMap map_of_products(const Operands& operands, double tau) {
  const auto entries = [&operands, tau](int row, int column) {
    const auto kernel = warpscope::spamm::tile_kernel<double>(operands.a->shape.tile);
    decltype(matrix::Row::values) sum(operands.a->shape.tile_area());
    for (const int k : operands.norms.kept_by_tile(row, column, tau)) {
      const double* from_b = matrix::tile_at(operands.b->rows[k], column).data();
      kernel(matrix::tile_at(operands.a->rows[row], k).data(), from_b, sum.data(), from_b);
    }
    return std::vector(sum.begin(), sum.end());
  };
  return {"products",
          say("Products per tile of C"),
          {.label = say("Products kept"), .from = 0},
          operands.shape_of_c(),
          [&operands, tau](int row, const TileMap::CellCallback& visit) {
            visit_positive(operands.norms.counts_in_row(row, tau), visit);
          },
          entries,
          say("Entry, in float64")};
}

std::vector<TileMap> sparsity_maps(const Stages& stages) {
  const auto& operands = stages.operands;
  return {with_entries(map_of_a("norms-a", say("Tile norms of A"), operands.norms, stages.tau),
                       *operands.a),
          with_entries(map_of_b(operands.norms, stages.tau), *operands.b),
          map_of_products(operands, stages.tau)};
}

std::vector<TileMap> order_maps(const Stages& stages) {
  if (!stages.before) return {};
  const auto& norms = stages.operands.norms;
  const auto kept = [&](const matrix::NormMaps& of) {
    return std::vector<Argument>{{"kept", of.count_kept(stages.tau)}};
  };
  std::vector maps{
      map_of_a("before", say("A as given: {kept} products kept", kept(*stages.before)),
               *stages.before, stages.tau),
      with_entries(map_of_a("after", say("A reordered: {kept} products kept", kept(norms)), norms,
                            stages.tau),
                   *stages.operands.a)};
  if (maps[1].colour.from) maps[0].colour.from = maps[1].colour.from;
  return maps;
}

Text bounds_title() { return say("Bound on skipping, by tile of C"); }
Text errors_title() { return say("True error, by tile of C"); }

// Both have one scale, which reaches five decades down from the largest value on either.
std::vector<TileMap> error_maps(const Stages& stages, const std::stop_token& stop) {
  if (!stages.reference) return {};
  const auto& norms = stages.operands.norms;
  const double factor = stages.reference->relative(1);
  std::vector<double> largest(norms.a.rows.size());
  parallel_for(std::ssize(largest), stop, [&](int row) {
    largest[row] = std::ranges::max(norms.bounds_in_row(row, stages.tau));
    if (stages.errors && !stages.errors->rows[row].empty())
      largest[row] = std::max(largest[row], stages.errors->rows[row].front().norm);
  });
  Axis colour{
      .label = stages.reference->norm() > 0 ? say("Error over ‖AB‖") : say("Absolute error"),
      .scale = Axis::Scale::log};
  if (const double top = factor * std::ranges::max(largest); top > 0) {
    colour.from = 1e-5 * top;
    colour.to = top;
  }
  const auto shape = stages.operands.shape_of_c();
  std::vector<TileMap> maps{
      {"bounds", bounds_title(), colour, shape,
       [&stages, &norms, factor](int row, const TileMap::CellCallback& visit) {
         visit_positive(norms.bounds_in_row(row, stages.tau), visit, factor);
       }}};
  if (!stages.errors) return maps;
  maps.push_back({"errors", errors_title(), colour, shape,
                  [&errors = *stages.errors, factor](int row, const TileMap::CellCallback& visit) {
                    for (const auto& tile : errors.rows[row])
                      visit(tile.column, factor * tile.norm, false);
                  }});
  return maps;
}

void send_maps(Context& context, const std::vector<TileMap>& maps, const Text& sheet,
               std::optional<Origin> origin = {}) {
  for (const auto& map : maps) {
    auto chart = matrix::map_chart(map, sheet, context.stop_token());
    chart.origin = origin;
    chart.binding = {.zoom = "zoom-" + map.id};
    if (map.id == "products")
      chart.binding = {
          .cell_row = "tile-row", .cell_column = "tile-column", .zoom = "zoom-products"};
    context.send(std::move(chart));
  }
}

}  // namespace

void send_sparsity_maps(Context& context, const Stages& stages) {
  send_maps(context, sparsity_maps(stages), say("Sparsity"));
  send_maps(context, order_maps(stages), say("Order"));
}

void announce_error_maps(Context& context, const Stages& stages) {
  context.send(matrix::empty_map_chart("bounds", bounds_title(), say("Error")));
  if (!forms_exact_product(context, stages)) return;
  context.send(matrix::empty_map_chart("errors", errors_title(), say("Error")));
}

void send_error_maps(Context& context, const Stages& stages) {
  send_maps(context, error_maps(stages, context.stop_token()), say("Error"),
            stages.errors ? std::nullopt : std::optional(Origin::estimated));
}

void send_details(Context& context, const Stages& stages) {
  const auto& stop = context.stop_token();
  const auto send = [&](std::initializer_list<std::string> ids, const auto& make_maps) {
    std::vector<TileMap> maps;
    for (const auto& id : ids) {
      const auto area = context.area("zoom-" + id);
      if (area && maps.empty()) maps = make_maps();
      const auto map = std::ranges::find(maps, id, &TileMap::id);
      context.send(Zoom{
          id, area && map != maps.end() ? matrix::detail_of(*map, *area, stop) : std::nullopt});
    }
  };
  send({"norms-a", "norms-b", "products"}, [&] { return sparsity_maps(stages); });
  send({"before", "after"}, [&] { return order_maps(stages); });
  send({"bounds", "errors"}, [&] { return error_maps(stages, stop); });
}

}  // namespace warpscope::experiments::spamm
