#pragma once

#include <functional>

#include "engine/matrix/matrix.hpp"

// SpAMM as its definition reads, in float64 and with no thought for speed.
namespace warpscope::test {

struct Dense {
  int rows = 0;
  int columns = 0;
  std::vector<double> entries = std::vector<double>(static_cast<std::size_t>(rows) * columns);

  double& at(int row, int column) {
    return entries[static_cast<std::size_t>(row) * columns + column];
  }
  double at(int row, int column) const {
    return entries[static_cast<std::size_t>(row) * columns + column];
  }
};

Dense dense_of(const matrix::Matrix& tiled);
matrix::Matrix tiled_of(const Dense& dense, int tile = 32);

// Unsymmetric, with mixed signs. Its tiles span four decades, and some are empty. Every entry has
// few enough digits for each precision to hold it exactly.
Dense random_matrix(int rows, int columns, int tile, unsigned seed);

struct PlainProduct {
  Dense c;
  Dense magnitudes;  // of the kept terms, added up
  std::int64_t kept = 0;
  double bound = 0;  // absolute
  bool has_near_tie = false;
};

PlainProduct plain_spamm(const Dense& a, const Dense& b, int tile, double tau);

struct Computed {
  Dense c;
  std::int64_t kept = 0;
};

using Multiply =
    std::function<Computed(const Dense& a, const Dense& b, double tau, int implementation)>;

// Compares each of several implementations with plain_spamm(), on seeded random problems: shapes
// that no tile divides, and τ from zero to above every product. `epsilon` is that of the sums.
bool agrees_with_plain_spamm(int tile, double epsilon, int implementations,
                             const Multiply& multiply);

}  // namespace warpscope::test
