#include "engine/matrix/threshold.hpp"

#include <bit>
#include <cmath>
#include <numeric>

#include "engine/core/numbers.hpp"
#include "engine/spamm/parallel.hpp"

namespace warpscope::matrix {

using spamm::kept_partners;

namespace {

// The smallest threshold that keeps at most so many. Doubles that are not negative are in the same
// order as their bits, so halving the bits finds it exactly.
double smallest_tau_keeping(const NormMaps& maps, std::int64_t most) {
  std::uint64_t low = 0;
  auto high = std::bit_cast<std::uint64_t>(maps.product_range().second);
  while (low < high) {
    const auto middle = low + (high - low) / 2;
    if (maps.count_kept(std::bit_cast<double>(middle)) <= most) {
      high = middle;
    } else {
      low = middle + 1;
    }
  }
  return std::bit_cast<double>(low);
}

}  // namespace

double NormMaps::total_products() const {
  return 1.0 * a.shape.tile_rows() * a.shape.tile_columns() * b.shape.tile_columns();
}

std::int64_t NormMaps::count_kept(double tau) const {
  std::vector<std::int64_t> counts(a.rows.size());
  spamm::parallel_for(std::ssize(counts), {},
                      [&](int row) { counts[row] = count_kept(a.rows[row], tau); });
  return std::accumulate(counts.begin(), counts.end(), std::int64_t{0});
}

std::int64_t NormMaps::count_kept(const spamm::NormRow& row_of_a, double tau) const {
  std::int64_t count = 0;
  for (const auto& tile : row_of_a)
    count += std::ssize(kept_partners(tile.norm, b.rows[tile.column], tau));
  return count;
}

std::pair<double, double> NormMaps::product_range() const {
  double smallest = HUGE_VAL;
  double largest = 0;
  for (const auto& row : a.rows) {
    for (const auto& tile : row) {
      const auto partners = kept_partners(tile.norm, b.rows[tile.column], 0);
      if (partners.empty()) continue;
      smallest = std::min(smallest, tile.norm * partners.back().norm);
      largest = std::max(largest, tile.norm * partners.front().norm);
    }
  }
  return {std::min(smallest, largest), largest};
}

double NormMaps::tau_keeping(double share) const {
  const auto most = static_cast<std::int64_t>(share * total_products());
  const double least = smallest_tau_keeping(*this, most);
  if (least == 0) return 0;
  // Devices round their norms differently, so products this close are a tie, and fall together.
  constexpr double tie = 1e-6;
  const double low = least * (1 + tie);
  const auto count = count_kept(low);
  const double next_product = count > 0 ? smallest_tau_keeping(*this, count - 1) : 2 * low;
  // Anything up to that product keeps the same, and few digits are easiest to repeat.
  const double middle = std::midpoint(low, next_product);
  for (int digits = 1; digits < 17; ++digits) {
    const double rounded = round_to_digits(middle, digits);
    if (std::abs(rounded - middle) < (next_product - low) / 4) return rounded;
  }
  return low;
}

void NormMaps::count_by_tile(double tau, const std::stop_token& stop,
                             const std::function<void(int, std::span<const int>)>& visit) const {
  spamm::parallel_for(std::ssize(a.rows), stop, [&](int row) {
    std::vector<int> counts(b.shape.tile_columns());
    for (const auto& tile : a.rows[row]) {
      for (const auto& partner : kept_partners(tile.norm, b.rows[tile.column], tau)) {
        ++counts[partner.column];
      }
    }
    visit(row, counts);
  });
}

std::vector<double> NormMaps::skipped_bounds(std::span<const double> taus,
                                             const std::stop_token& stop) const {
  const std::size_t columns = b.shape.tile_columns();
  std::vector<std::vector<double>> of_rows(taus.size(), std::vector<double>(a.rows.size()));
  spamm::parallel_for(std::ssize(a.rows), stop, [&](int row) {
    std::vector<double> sums(columns);
    std::vector<std::size_t> still_kept;
    for (const auto& tile : a.rows[row]) still_kept.push_back(b.rows[tile.column].size());
    // Each threshold adds the products that it is the first to skip.
    for (std::size_t step = 0; step < taus.size(); ++step) {
      for (auto end = still_kept.begin(); const auto& tile : a.rows[row]) {
        const auto& partners = b.rows[tile.column];
        const auto kept = kept_partners(tile.norm, partners, taus[step]).size();
        for (const auto& partner : std::span(partners).subspan(kept, *end - kept)) {
          sums[partner.column] += tile.norm * partner.norm;
        }
        *end++ = kept;
      }
      of_rows[step][row] = spamm::frobenius_norm(sums);
    }
  });
  std::vector<double> bounds;
  bounds.reserve(taus.size());
  for (const auto& rows : of_rows) bounds.push_back(spamm::frobenius_norm(rows));
  return bounds;
}

std::vector<double> NormMaps::largest_in_columns_of_a() const {
  std::vector<double> largest(a.shape.tile_columns());
  for (const auto& row : a.rows) {
    for (const auto& tile : row) largest[tile.column] = std::max(largest[tile.column], tile.norm);
  }
  return largest;
}

std::vector<int> NormMaps::kept_by_tile(int row, int column, double tau) const {
  std::vector<int> kept;
  for (const auto& tile : a.rows[row]) {
    const auto partners = kept_partners(tile.norm, b.rows[tile.column], tau);
    if (std::ranges::count(partners, column, &spamm::TileNorm::column) > 0) {
      kept.push_back(tile.column);
    }
  }
  std::ranges::sort(kept);
  return kept;
}

}  // namespace warpscope::matrix
