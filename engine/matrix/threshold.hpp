#pragma once

#include "engine/matrix/matrix.hpp"

// What a threshold does, worked out from the two norm maps alone.
namespace warpscope::matrix {

inline std::span<const spamm::TileNorm> skipped_partners(double norm_a,
                                                         const spamm::NormRow& row_of_b,
                                                         double tau) {
  return std::span(row_of_b).subspan(spamm::kept_partners(norm_a, row_of_b, tau).size());
}

struct NormMaps {
  NormMap a;
  NormMap b;

  double total_products() const;
  std::int64_t count_kept(double tau) const;
  std::int64_t count_kept(const spamm::NormRow& row_of_a, double tau) const;
  // The smallest and the largest product of norms that is not zero; both zero if there is none.
  std::pair<double, double> product_range() const;

  // The threshold that keeps as near to this share of all products as ties allow, and not more.
  double tau_keeping(double share) const;

  // The threshold that skips the most while skipped_bounds() stays within this.
  double tau_within(double bound, const std::stop_token& stop) const;

  // For each tile in a row of C, how many products it keeps, and the bound on what it skips.
  std::vector<double> counts_in_row(int row, double tau) const;
  std::vector<double> bounds_in_row(int row, double tau) const;
  // The number of tiles of C that keep any product.
  double tiles_of_c(double tau, const std::stop_token& stop) const;
  // √Σᵢⱼ(Σ over skipped k of ‖A(i,k)‖‖B(k,j)‖)² for each of some rising thresholds, in one pass.
  std::vector<double> skipped_bounds(std::span<const double> taus,
                                     const std::stop_token& stop) const;

  // For each k, the largest norm in column k of A: a tile of B is used if its product with that
  // norm is kept.
  std::vector<double> largest_in_columns_of_a() const;
  // The k whose products tile (row, column) of C keeps, rising.
  std::vector<int> kept_by_tile(int row, int column, double tau) const;
};

}  // namespace warpscope::matrix
