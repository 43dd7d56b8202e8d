#include "engine/spamm/norm_map.hpp"

#include <array>
#include <cmath>
#include <numeric>

namespace warpscope::spamm {
namespace {

template <class Number>
double sum_of_squares(std::span<const Number> entries) {
  std::array<double, 16> sums{};  // independent, so that they fill vector registers
  const std::size_t whole = entries.size() - entries.size() % sums.size();
  for (std::size_t first = 0; first < whole; first += sums.size()) {
    for (std::size_t lane = 0; lane < sums.size(); ++lane) {
      const double entry = entries[first + lane];
      sums[lane] += entry * entry;
    }
  }
  for (const double entry : entries.subspan(whole)) sums[0] += entry * entry;
  return std::accumulate(sums.begin(), sums.end(), 0.0);
}

}  // namespace

// The square of any float fits a double.
double frobenius_norm(std::span<const float> entries) { return std::sqrt(sum_of_squares(entries)); }

double frobenius_norm(std::span<const double> entries) {
  const double squares = sum_of_squares(entries);
  if ((squares > 1e-280 && squares < 1e300) || std::isnan(squares)) return std::sqrt(squares);
  double largest = 0;
  for (const double entry : entries) largest = std::max(largest, std::abs(entry));
  if (largest == 0 || std::isinf(largest)) return largest;
  double scaled = 0;
  for (const double entry : entries) scaled += (entry / largest) * (entry / largest);
  return largest * std::sqrt(scaled);
}

void sort_largest_first(NormRow& row) {
  const auto key = [](const TileNorm& tile) {
    return std::pair(std::isnan(tile.norm) ? -HUGE_VAL : -tile.norm, tile.column);
  };
  std::ranges::sort(row, {}, key);
}

}  // namespace warpscope::spamm
