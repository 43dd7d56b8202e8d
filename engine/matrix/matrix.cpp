#include "engine/matrix/matrix.hpp"

#include "engine/core/errors.hpp"
#include "engine/spamm/parallel.hpp"

namespace warpscope::matrix {

RowSource rows_of(const Matrix& matrix) {
  return {matrix.shape, [&matrix](int row) { return matrix.rows[row]; }};
}

NormMap norm_map_of(const RowSource& source, const std::stop_token& stop) {
  NormMap map{source.shape, std::vector<spamm::NormRow>(source.shape.tile_rows())};
  spamm::parallel_for(std::ssize(map.rows), stop,
                      [&](int row) { map.rows[row] = spamm::norms_of(source.row(row)); });
  return map;
}

double frobenius_norm(const Matrix& matrix, const std::stop_token& stop) {
  std::vector<double> norms(matrix.rows.size());
  spamm::parallel_for(std::ssize(norms), stop, [&](int row) {
    norms[row] = spamm::frobenius_norm(matrix.rows[row].values);
  });
  return spamm::frobenius_norm(norms);
}

void require_room(const Job& job, const Shape& shape, double tiles) {
  const double bytes = tiles * static_cast<double>(shape.tile_area() * sizeof(double));
  if (bytes <= job.free_bytes) return;
  throw OutOfMemory(say(
      "This size does not fit: the non-empty tiles of a {rows} × {columns} matrix need at least "
      "{needed}, and {free} is free.",
      {{"rows", shape.rows},
       {"columns", shape.columns},
       {"needed", bytes, "B"},
       {"free", job.free_bytes, "B"}}));
}

}  // namespace warpscope::matrix
