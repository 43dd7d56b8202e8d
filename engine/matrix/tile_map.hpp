#pragma once

#include "engine/matrix/matrix.hpp"
#include "engine/model/chart.hpp"

namespace warpscope::matrix {

// A number for some of the tiles of a matrix, and how to draw them.
struct TileMap {
  using CellCallback = std::function<void(int column, double value, bool dimmed)>;

  std::string id;
  Text title;
  Axis colour;
  Shape shape;
  // May be called from many threads at once.
  std::function<void(int row, const CellCallback&)> row;
  // The entries of a tile, or none if it is empty. Unset if they are not known.
  std::function<std::vector<double>(int row, int column)> entries;
  Text entry_label;
};

// `is_used` says whether a tile in a row takes part in any product. The norms must outlive the map.
TileMap map_of_norms(std::string id, Text title, const NormMap& norms,
                     const std::function<bool(int, const spamm::TileNorm&)>& is_used);

// The matrix must outlive the map.
TileMap with_entries(TileMap map, const Matrix& original);

// With no data, for a map that is still to come.
Chart empty_map_chart(std::string id, Text title, Text sheet);
Chart map_chart(const TileMap& map, Text sheet, const std::stop_token& stop);

// The extra detail of a zoomed area: its tiles at a finer resolution, or their entries. Nothing if
// the whole map already shows as much.
std::optional<Detail> detail_of(const TileMap& map, const Area& area, const std::stop_token& stop);

}  // namespace warpscope::matrix
