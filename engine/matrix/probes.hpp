#pragma once

#include <array>
#include <random>

#include "engine/matrix/matrix.hpp"

// A few vectors side by side. Multiplying by them tests a large matrix at the cost of reading it.
namespace warpscope::matrix {

// One line for each row or column of a matrix, padded to whole tiles.
template <std::size_t Width>
using Probes = std::vector<std::array<double, Width>>;

// Entries of ±1, the same on every machine for one seed.
template <std::size_t Width>
Probes<Width> random_signs(int tiles, int tile, std::uint64_t seed) {
  std::mt19937_64 generator(seed);
  Probes<Width> probes(static_cast<std::size_t>(tiles) * tile);
  for (auto& line : probes) {
    for (double& entry : line) entry = generator() >> 63 ? 1 : -1;
  }
  return probes;
}

// y += tile · x, or with the tile transposed. Both point to as many lines as the tile has rows.
template <bool Transposed = false, std::size_t Width>
void add_tile_product(std::span<const double> tile, int side, const std::array<double, Width>* x,
                      std::array<double, Width>* y) {
  for (int row = 0; row < side; ++row) {
    auto sums = y[row];
    for (int k = 0; k < side; ++k) {
      const double entry = Transposed ? tile[k * side + row] : tile[row * side + k];
#pragma omp simd
      for (std::size_t lane = 0; lane < Width; ++lane) sums[lane] += entry * x[k][lane];
    }
    y[row] = sums;
  }
}

// One row of tiles times the probes.
template <std::size_t Width>
Probes<Width> row_product(const Row& row, int side, const Probes<Width>& x) {
  Probes<Width> y(side);
  for (int index = 0; index < row.size(); ++index) {
    add_tile_product(row.tile(index), side, &x[row.columns[index] * side], y.data());
  }
  return y;
}

template <std::size_t Width>
Probes<Width> times(const Matrix& matrix, const Probes<Width>& x, const std::stop_token& stop) {
  const int side = matrix.shape.tile;
  Probes<Width> y(matrix.rows.size() * side);
  parallel_for(std::ssize(matrix.rows), stop, [&](int row) {
    std::ranges::copy(row_product(matrix.rows[row], side, x),
                      y.begin() + std::ptrdiff_t{row} * side);
  });
  return y;
}

// ‖y − z‖ over the lines of y.
template <std::size_t Width>
double distance_between(const Probes<Width>& y, const std::array<double, Width>* z) {
  std::vector<double> differences;
  for (std::size_t line = 0; line < y.size(); ++line) {
    for (std::size_t lane = 0; lane < Width; ++lane) {
      differences.push_back(y[line][lane] - z[line][lane]);
    }
  }
  return spamm::frobenius_norm(differences);
}

}  // namespace warpscope::matrix
