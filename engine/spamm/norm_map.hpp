#pragma once

#include "engine/spamm/tiled_matrix.hpp"

namespace warpscope::spamm {

struct TileNorm {
  double norm = 0;
  int column = 0;
  int index = 0;  // among the stored tiles of its row
};

// The non-zero tiles of a row, largest first, so that those a threshold keeps are a prefix.
using NormRow = std::vector<TileNorm>;

struct NormMap {
  Shape shape;
  std::vector<NormRow> rows;
};

// SpAMM's rule for keeping a product. Written so that a NaN norm is kept, and shows in C instead of
// vanishing.
inline bool keeps(double norm_a, double norm_b, double tau) { return !(norm_a * norm_b <= tau); }

// The tiles of a row of B whose products with this tile of A are kept.
inline std::span<const TileNorm> kept_partners(double norm_a, const NormRow& row_of_b, double tau) {
  return {row_of_b.begin(), std::ranges::partition_point(row_of_b, [&](const TileNorm& b) {
            return keeps(norm_a, b.norm, tau);
          })};
}

// The intermediate squares never underflow or overflow.
double frobenius_norm(std::span<const float> entries);
double frobenius_norm(std::span<const double> entries);

void sort_largest_first(NormRow& row);

template <class Number>
NormRow norms_of(const TileRow<Number>& row) {
  NormRow norms;
  norms.reserve(row.columns.size());
  for (int index = 0; index < row.size(); ++index) {
    const double norm = frobenius_norm(row.tile(index));
    if (norm != 0) norms.push_back({norm, row.columns[index], index});
  }
  sort_largest_first(norms);
  return norms;
}

}  // namespace warpscope::spamm
