#include "engine/matrix/tile_collector.hpp"

#include "engine/spamm/parallel.hpp"

namespace warpscope::matrix {

TileCollector::TileCollector(Shape shape, const Job& job)
    : shape_(shape), job_(job), rows_(shape.tile_rows()) {}

double TileCollector::add(int row, int column, double value) {
  if (value == 0) return 0;
  const int tile = shape_.tile;
  if (const std::pair place{row / tile, column / tile}; place != last_place_) {
    auto& entries = rows_[place.first][place.second];
    if (entries.empty()) {
      require_room(job_, shape_, ++tile_count_);
      entries.resize(shape_.tile_area());
    }
    last_place_ = place;
    last_tile_ = entries.data();
  }
  return last_tile_[row % tile * tile + column % tile] += value;
}

Matrix TileCollector::finish() && {
  Matrix matrix(shape_);
  for (std::size_t row = 0; row < rows_.size(); ++row) {
    if (job_.stop.stop_requested()) throw spamm::Stopped();
    matrix.rows[row].values.reserve(rows_[row].size() * shape_.tile_area());
    for (const auto& [column, entries] : rows_[row]) {
      matrix.rows[row].append(column, std::span<const double>(entries));
    }
    rows_[row].clear();
  }
  return matrix;
}

}  // namespace warpscope::matrix
