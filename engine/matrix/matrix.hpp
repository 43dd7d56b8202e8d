#pragma once

#include <functional>
#include <stop_token>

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

// What a long job answers to.
struct Job {
  std::stop_token stop;
  // Called on the job's own thread with the share that is done. It may throw.
  std::function<void(double)> progress = [](double) {};
  double free_bytes = 1e18;
};

// The matrix must outlive the source.
RowSource rows_of(const Matrix& matrix);
NormMap norm_map_of(const RowSource& source, const std::stop_token& stop);
double frobenius_norm(const Matrix& matrix, const std::stop_token& stop);

// Throws OutOfMemory if so many tiles do not fit.
void require_room(const Job& job, const Shape& shape, double tiles);

}  // namespace warpscope::matrix
