#include "engine/matrix/tile_map.hpp"

#include <cfloat>

namespace warpscope::matrix {
namespace {

struct TileRange {
  int first = 0;
  int count = 0;
};

// Tile n lies from n − ½ to n + ½. The margin lets the view move a little before it needs more.
TileRange tiles_between(double from, double to, double margin, int tiles) {
  const auto tile_at = [tiles](double place) {
    return static_cast<int>(std::clamp(std::round(place), 0.0, tiles - 1.0));
  };
  const int first = tile_at(from - margin);
  return {first, tile_at(to + margin) - first + 1};
}

Grid grid_of_tiles(const TileMap& map, TileRange rows, TileRange columns,
                   const std::stop_token& stop) {
  GridBuilder builder(rows.count, columns.count);
  const int stride = builder.stride();
  parallel_for(builder.rows(), stop, [&](int grid_row) {
    for (int row = grid_row * stride; row < std::min((grid_row + 1) * stride, rows.count); ++row) {
      map.row(rows.first + row, [&](int column, double value, bool dimmed) {
        const int place = column - columns.first;
        if (place >= 0 && place < columns.count) builder.add(row, place, value, dimmed);
      });
    }
  });
  auto grid = std::move(builder).finish();
  grid.first_row = rows.first;
  grid.first_column = columns.first;
  return grid;
}

Detail entries_in(const TileMap& map, TileRange rows, TileRange columns,
                  const std::stop_token& stop) {
  const int tile = map.shape.tile;
  Grid grid{.rows = rows.count * tile,
            .columns = columns.count * tile,
            .first_row = rows.first,
            .first_column = columns.first,
            .split = tile};
  grid.cells.assign(static_cast<std::size_t>(grid.rows) * grid.columns, NAN);
  parallel_for(std::int64_t{rows.count} * columns.count, stop, [&](int index) {
    const auto [row, column] = std::div(index, columns.count);
    for (int place = 0;
         const double entry : map.entries(rows.first + row, columns.first + column)) {
      const auto [i, j] = std::div(place++, tile);
      if (entry == 0) continue;
      grid.cells[(row * tile + i) * grid.columns + column * tile + j] =
          static_cast<float>(std::clamp<double>(entry, -FLT_MAX, FLT_MAX));
    }
  });
  return {{.label = map.entry_label, .scale = Axis::Scale::log}, std::move(grid)};
}

}  // namespace

TileMap map_of_norms(std::string id, Text title, const NormMap& norms,
                     const std::function<bool(int, const spamm::TileNorm&)>& is_used) {
  double smallest = HUGE_VAL;
  double largest = 0;
  for (const auto& row : norms.rows) {
    if (row.empty()) continue;
    smallest = std::min(smallest, row.back().norm);
    largest = std::max(largest, row.front().norm);
  }
  Axis colour{.label = say("Norm"), .scale = Axis::Scale::log};
  // Forty decades of decay would leave one colour for all that matters.
  if (smallest < 1e-10 * largest) colour.from = 1e-10 * largest;
  return {std::move(id), std::move(title), colour, norms.shape,
          [&norms, is_used](int row, const TileMap::CellCallback& visit) {
            for (const auto& tile : norms.rows[row])
              visit(tile.column, tile.norm, !is_used(row, tile));
          }};
}

TileMap with_entries(TileMap map, const Matrix& original) {
  map.entry_label = say("Entry");
  map.entries = [&original](int row, int column) {
    const auto tile = tile_at(original.rows[row], column);
    return std::vector(tile.begin(), tile.end());
  };
  return map;
}

Chart empty_map_chart(std::string id, Text title, Text sheet) {
  return {.id = std::move(id),
          .kind = Chart::Kind::heatmap,
          .title = std::move(title),
          .sheet = std::move(sheet),
          .x = {.label = say("Tile column")},
          .y = {.label = say("Tile row")}};
}

Chart map_chart(const TileMap& map, Text sheet, const std::stop_token& stop) {
  auto chart = empty_map_chart(map.id, map.title, std::move(sheet));
  chart.colour = map.colour;
  chart.grid = grid_of_tiles(map, {0, map.shape.tile_rows()}, {0, map.shape.tile_columns()}, stop);
  return chart;
}

std::optional<Detail> detail_of(const TileMap& map, const Area& area, const std::stop_token& stop) {
  const double span = std::max(area.right - area.left, area.bottom - area.top);
  const auto rows = tiles_between(area.top, area.bottom, span / 4, map.shape.tile_rows());
  const auto columns = tiles_between(area.left, area.right, span / 4, map.shape.tile_columns());
  // Then the tiles and their margins hold at most 512 entries a side.
  if (map.entries && span <= std::max(2, 128 / map.shape.tile))
    return entries_in(map, rows, columns, stop);
  const auto stride_for = [](int height, int width) {
    return (std::max(height, width) - 1) / Grid::max_side;
  };
  if (stride_for(rows.count, columns.count) ==
      stride_for(map.shape.tile_rows(), map.shape.tile_columns()))
    return std::nullopt;
  return Detail{map.colour, grid_of_tiles(map, rows, columns, stop)};
}

}  // namespace warpscope::matrix
