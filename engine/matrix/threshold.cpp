#include "engine/matrix/threshold.hpp"

#include <array>
#include <atomic>
#include <bit>
#include <cmath>
#include <numeric>

#include "engine/base/numbers.hpp"
#include "engine/base/parallel.hpp"

namespace warpscope::matrix {

using spamm::kept_partners;

namespace {

// The smallest threshold that keeps at most `most` products. Doubles that are not negative are in
// the same order as their bits, so bisecting the bit patterns finds it exactly.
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

// Devices round their norms differently, so products this close count as equal, and are kept or
// skipped together.
constexpr double tie = 1e-6;

// The largest product that τ skips, or zero, and the smallest that it keeps, or infinity.
std::pair<double, double> products_around(const NormMaps& maps, double tau) {
  std::pair around{0.0, HUGE_VAL};
  for (const auto& row : maps.a.rows) {
    for (const auto& tile : row) {
      const auto& partners = maps.b.rows[tile.column];
      const auto kept = kept_partners(tile.norm, partners, tau).size();
      if (kept < partners.size())
        around.first = std::max(around.first, tile.norm * partners[kept].norm);
      if (kept > 0) around.second = std::min(around.second, tile.norm * partners[kept - 1].norm);
    }
  }
  return around;
}

// Any τ between two neighbouring products keeps the same ones, and a short one is easy to retype.
double short_number_between(double low, double high) {
  const double middle = std::midpoint(low, high);
  for (int digits = 1; digits < 17; ++digits) {
    const double rounded = round_to_digits(middle, digits);
    if (std::abs(rounded - middle) < (high - low) / 4) return rounded;
  }
  return low;
}

// For one row of C, the sums of the products that a rising threshold has skipped so far.
class SkippedSums {
 public:
  SkippedSums() = default;
  // `reach` has the first and the last column of each row of B.
  SkippedSums(const NormMaps& maps, int row, const std::vector<std::pair<int, int>>& reach)
      : maps_(&maps), row_(row) {
    int last = -1;
    for (const auto& tile : maps.a.rows[row]) {
      still_kept_.push_back(maps.b.rows[tile.column].size());
      first_ = std::min(first_, reach[tile.column].first);
      last = std::max(last, reach[tile.column].second);
    }
    if (last >= first_) sums_.resize(last - first_ + 1);
  }

  void raise_to(double tau) {
    for (auto kept = still_kept_.begin(); const auto& tile : maps_->a.rows[row_]) {
      const auto* partners = maps_->b.rows[tile.column].data();
      const double norm = tile.norm;
      auto count = *kept;
      for (; count > 0 && !spamm::keeps(norm, partners[count - 1].norm, tau); --count) {
        sums_[partners[count - 1].column - first_] += norm * partners[count - 1].norm;
      }
      *kept++ = count;
    }
  }

  double norm() const { return spamm::frobenius_norm(sums_); }

 private:
  const NormMaps* maps_ = nullptr;
  int row_ = 0;
  int first_ = longest_side;
  std::vector<double> sums_;
  std::vector<std::size_t> still_kept_;  // partners of each tile of A
};

std::vector<std::pair<int, int>> reach_of_rows(const NormMap& map) {
  std::vector<std::pair<int, int>> reach(map.rows.size(), {longest_side, -1});
  for (auto ends = reach.begin(); const auto& row : map.rows) {
    for (const auto& tile : row)
      *ends = {std::min(ends->first, tile.column), std::max(ends->second, tile.column)};
    ++ends;
  }
  return reach;
}

std::vector<double> bounds_from(std::size_t rows,
                                const std::function<SkippedSums(int)>& start_of_row,
                                std::span<const double> taus, const std::stop_token& stop) {
  std::vector<std::vector<double>> of_rows(taus.size(), std::vector<double>(rows));
  parallel_for(static_cast<std::int64_t>(rows), stop, [&](int row) {
    auto sums = start_of_row(row);
    for (std::size_t step = 0; step < taus.size(); ++step) {
      sums.raise_to(taus[step]);
      of_rows[step][row] = sums.norm();
    }
  });
  std::vector<double> bounds;
  bounds.reserve(taus.size());
  for (const auto& norms : of_rows) bounds.push_back(spamm::frobenius_norm(norms));
  return bounds;
}

}  // namespace

double NormMaps::total_products() const {
  return 1.0 * a.shape.tile_rows() * a.shape.tile_columns() * b.shape.tile_columns();
}

std::int64_t NormMaps::count_kept(double tau) const {
  std::vector<std::int64_t> counts(a.rows.size());
  parallel_for(std::ssize(counts), {},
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
  const double low = least * (1 + tie);
  const double next_product = products_around(*this, low).second;
  return short_number_between(low, std::isinf(next_product) ? 2 * low : next_product);
}

double NormMaps::tau_within(double bound, const std::stop_token& stop) const {
  // One skipped product above the bound exceeds it alone. All products below `low` together stay
  // within it.
  const auto [smallest, largest] = product_range();
  const double tiles = 1.0 * a.shape.tile_rows() * b.shape.tile_columns();
  double low = std::max(smallest / 2, bound / a.shape.tile_columns() / std::sqrt(tiles) / 2);
  double high = 2 * std::min(bound, largest);
  // Each pass tries many thresholds. The next looks between two of them, and starts from the sums
  // of the lower.
  const auto reach = reach_of_rows(b);
  std::vector<SkippedSums> at_low(a.rows.size());
  parallel_for(std::ssize(at_low), stop,
               [&](int row) { at_low[row] = SkippedSums(*this, row, reach); });
  const auto from_low = [&](int row) {
    at_low[row].raise_to(low);
    return at_low[row];
  };
  constexpr int steps = 24;
  while (low > 0 && high > low * (1 + tie)) {
    std::array<double, steps - 1> taus{};
    for (int step = 1; step < steps; ++step)
      taus.at(step - 1) = low * std::pow(high / low, 1.0 * step / steps);
    if (taus.front() == low) break;  // among subnormal numbers
    const auto bounds = bounds_from(at_low.size(), from_low, taus, stop);
    const auto within = std::ranges::upper_bound(bounds, bound) - bounds.begin();
    if (within > 0) low = taus.at(within - 1);
    if (within < std::ssize(taus)) high = taus.at(within);
  }
  const auto [skipped, kept] = products_around(*this, low * (1 - tie));
  if (skipped == 0) return 0;
  return short_number_between(skipped, std::isinf(kept) ? 2 * skipped : kept);
}

std::vector<double> NormMaps::counts_in_row(int row, double tau) const {
  std::vector<double> counts(b.shape.tile_columns());
  for (const auto& tile : a.rows[row]) {
    for (const auto& partner : kept_partners(tile.norm, b.rows[tile.column], tau))
      ++counts[partner.column];
  }
  return counts;
}

std::vector<double> NormMaps::bounds_in_row(int row, double tau) const {
  std::vector<double> sums(b.shape.tile_columns());
  for (const auto& tile : a.rows[row]) {
    for (const auto& partner : skipped_partners(tile.norm, b.rows[tile.column], tau)) {
      sums[partner.column] += tile.norm * partner.norm;
    }
  }
  return sums;
}

double NormMaps::tiles_of_c(double tau, const std::stop_token& stop) const {
  std::atomic<std::int64_t> tiles = 0;
  parallel_for(std::ssize(a.rows), stop, [&](int row) {
    const auto counts = counts_in_row(row, tau);
    tiles += std::ssize(counts) - std::ranges::count(counts, 0);
  });
  return static_cast<double>(tiles);
}

std::vector<double> NormMaps::skipped_bounds(std::span<const double> taus,
                                             const std::stop_token& stop) const {
  const auto reach = reach_of_rows(b);
  return bounds_from(
      a.rows.size(), [&](int row) { return SkippedSums(*this, row, reach); }, taus, stop);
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
