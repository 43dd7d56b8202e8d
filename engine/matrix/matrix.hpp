#pragma once

#include <cmath>
#include <functional>
#include <stop_token>

#include "engine/base/parallel.hpp"
#include "engine/spamm/norm_map.hpp"

namespace warpscope::matrix {

using spamm::NormMap;
using spamm::Shape;
using Matrix = spamm::TiledMatrix<double>;
using Row = spamm::TileRow<double>;

inline constexpr int longest_side = 1 << 18;

// A matrix that is made one row of tiles at a time, so that no second copy of it is ever whole in
// memory. `row` may be called from many threads at once.
struct RowSource {
  Shape shape;
  std::function<Row(int)> row;
};

// The stop signal, progress callback and memory limit of a long job.
struct Job {
  std::stop_token stop;
  // Called on the job's own thread with the share that is done. It may throw.
  std::function<void(double)> progress = [](double) {};
  double free_bytes = 1e18;
  bool can_reorder = true;  // so that a refusal may suggest it
};

// The matrix must outlive the source.
RowSource rows_of(const Matrix& matrix);
NormMap norm_map_of(const RowSource& source, const std::stop_token& stop);
double frobenius_norm(const Matrix& matrix, const std::stop_token& stop);

// x·one + y·other, tile by tile.
template <class Number>
spamm::TileRow<Number> combined(double x, const spamm::TileRow<Number>& one, double y,
                                const spamm::TileRow<Number>& other) {
  std::vector<int> columns;
  std::ranges::set_union(one.columns, other.columns, std::back_inserter(columns));
  spamm::TileRow<Number> sum;
  if (columns.empty()) return sum;
  std::vector<double> tile((one.size() > 0 ? one : other).tile(0).size());
  sum.values.reserve(columns.size() * tile.size());
  const auto add = [&](double factor, const spamm::TileRow<Number>& row, int column, int& next) {
    if (next == row.size() || row.columns[next] != column) return;
    const auto entries = row.tile(next++);
    for (std::size_t place = 0; place < tile.size(); ++place)
      tile[place] += factor * entries[place];
  };
  for (int in_one = 0, in_other = 0; const int column : columns) {
    std::ranges::fill(tile, 0);
    add(x, one, column, in_one);
    add(y, other, column, in_other);
    sum.append(column, std::span<const double>(tile));
  }
  return sum;
}

template <class Number>
spamm::TiledMatrix<Number> collect(const RowSource& source, const std::stop_token& stop) {
  spamm::TiledMatrix<Number> matrix(source.shape);
  parallel_for(std::ssize(matrix.rows), stop,
               [&](int row) { matrix.rows[row] = source.row(row).template converted<Number>(); });
  return matrix;
}

// The tile of a row in this column. Empty if it is not stored.
std::span<const double> tile_at(const Row& row, int column);

// The same matrix, cut into tiles of another side.
RowSource with_tile(const RowSource& source, int tile);
Matrix transposed(const Matrix& matrix, const std::stop_token& stop);

// Throws OutOfMemory if this many tiles do not fit. If they hold few entries it suggests
// reordering.
void require_room(const Job& job, const Shape& shape, double tiles, double entries = HUGE_VAL);

}  // namespace warpscope::matrix
