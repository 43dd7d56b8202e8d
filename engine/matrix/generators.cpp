#include "engine/matrix/generators.hpp"

#include <cmath>
#include <random>

#include "engine/spamm/parallel.hpp"

namespace warpscope::matrix {
namespace {

Matrix from_distance(int n, int tile, const Job& job, const std::function<double(double)>& entry) {
  std::vector<double> by_distance(n);
  int reach = 0;  // in tiles from the diagonal, to the last entry that is not zero
  for (int distance = 0; distance < n; ++distance) {
    by_distance[distance] = entry(distance);
    if (by_distance[distance] != 0) reach = (distance + tile - 1) / tile;
  }
  Matrix matrix(Shape{n, n, tile});
  const auto& shape = matrix.shape;
  const int side = shape.tile_rows();
  const double outside = std::max(0, side - 1 - reach);
  require_room(job, shape, 1.0 * side * side - outside * (outside + 1));

  spamm::parallel_for(side, job.stop, [&](int row) {
    const int first = std::max(0, row - reach);
    const int last = std::min(side - 1, row + reach);
    matrix.rows[row].values.reserve((last - first + 1) * shape.tile_area());
    std::vector<double> entries;
    for (int column = first; column <= last; ++column) {
      entries.assign(shape.tile_area(), 0);
      for (int i = 0; i < shape.height_of(row); ++i) {
        for (int j = 0; j < shape.width_of(column); ++j) {
          entries[i * tile + j] = by_distance[std::abs((row - column) * tile + i - j)];
        }
      }
      matrix.rows[row].append(column, std::span<const double>(entries));
    }
  });
  return matrix;
}

}  // namespace

Matrix exponential(int n, double scale, double decay, int tile, const Job& job) {
  return from_distance(n, tile, job, [=](double d) { return scale * std::pow(decay, d); });
}

Matrix algebraic(int n, double scale, double decay, int tile, const Job& job) {
  return from_distance(n, tile, job, [=](double d) { return scale / (std::pow(d, decay) + 1); });
}

Matrix random_tiles(int n, double scale, double share, int tile, unsigned seed, const Job& job) {
  Matrix matrix(Shape{n, n, tile});
  const auto& shape = matrix.shape;
  require_room(job, shape, share * shape.tile_rows() * shape.tile_columns());
  spamm::parallel_for(shape.tile_rows(), job.stop, [&](int row) {
    // The standard fixes this generator's output, but not that of its distributions.
    std::mt19937_64 generator(std::uint64_t{seed} << 32 | row);
    const auto below_one = [&] { return static_cast<double>(generator() >> 11) * 0x1p-53; };
    std::vector<double> entries;
    for (int column = 0; column < shape.tile_columns(); ++column) {
      if (below_one() >= share) continue;
      entries.assign(shape.tile_area(), 0);
      for (int i = 0; i < shape.height_of(row); ++i) {
        for (int j = 0; j < shape.width_of(column); ++j)
          entries[i * tile + j] = scale * (2 * below_one() - 1);
      }
      matrix.rows[row].append(column, std::span<const double>(entries));
    }
  });
  return matrix;
}

}  // namespace warpscope::matrix
