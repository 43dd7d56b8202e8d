#include "engine/matrix/reference.hpp"

#include <cmath>
#include <mutex>
#include <utility>

#include "engine/base/parallel.hpp"
#include "engine/spamm/cpu_product.hpp"
#include "engine/spamm/tile_kernel.hpp"

namespace warpscope::matrix {
namespace {

using Estimator = Probes<Reference::probe_count>;

Estimator transposed_times(const Matrix& matrix, const Estimator& x, const std::stop_token& stop) {
  const int side = matrix.shape.tile;
  Estimator y(static_cast<std::size_t>(matrix.shape.tile_columns()) * side);
  parallel_for(matrix.shape.tile_columns(), stop, [&](int column) {
    for (std::size_t row = 0; row < matrix.rows.size(); ++row) {
      const auto tile = tile_at(matrix.rows[row], column);
      if (tile.empty()) continue;
      add_tile_product<true>(tile, side, &x[row * side],
                             &y[static_cast<std::size_t>(column) * side]);
    }
  });
  return y;
}

void remove_component(Estimator& probes, std::size_t from, std::size_t unit) {
  double along = 0;
  for (const auto& line : probes) along += line[from] * line[unit];
  for (auto& line : probes) line[from] -= along * line[unit];
}

void normalise(Estimator& probes, std::size_t lane) {
  std::vector<double> entries;
  for (const auto& line : probes) entries.push_back(line[lane]);
  const double norm = spamm::frobenius_norm(entries);
  for (auto& line : probes) line[lane] = norm > 0 ? line[lane] / norm : 0;
}

// Probes X for which ‖MX‖ estimates ‖M‖, whatever M is. Random signs alone miss by tens of percent
// when a few directions dominate, so half of X is an orthonormal basis of the directions that
// dominate AB, which count exactly, and the other half samples what is left.
Estimator choose_probes(const Matrix& a, const Matrix& b, const std::stop_token& stop) {
  constexpr std::size_t half = Reference::probe_count / 2;
  const int side = a.shape.tile;
  const auto sketch = random_signs<Reference::probe_count>(a.shape.tile_rows(), side, 1);
  auto probes = transposed_times(b, transposed_times(a, sketch, stop), stop);
  const auto signs = random_signs<half>(b.shape.tile_columns(), side, 2);
  for (std::size_t line = 0; line < probes.size(); ++line) {
    for (std::size_t lane = 0; lane < half; ++lane) {
      probes[line][half + lane] = signs[line][lane] / std::sqrt(half);
    }
  }
  for (std::size_t lane = 0; lane < 2 * half; ++lane) {
    // Two passes: for a low-rank product, what one pass leaves of a vector is mostly rounding
    // error.
    for (int pass = 0; pass < 2; ++pass) {
      for (std::size_t unit = 0; unit < std::min(lane, half); ++unit) {
        remove_component(probes, lane, unit);
      }
      if (lane < half) normalise(probes, lane);
    }
    // With fewer directions than probes, the surplus ones cannot be made orthogonal.
    for (std::size_t unit = 0; lane < half && unit < lane; ++unit) {
      double along = 0;
      for (const auto& line : probes) along += line[lane] * line[unit];
      if (std::abs(along) < 1e-8) continue;
      for (auto& line : probes) line[lane] = 0;
    }
  }
  return probes;
}

// The sum of the products that a row of C skips.
Row skipped_in_row(int row, const Matrix& a, const Matrix& b, const NormMaps& norms, double tau) {
  const auto kernel = spamm::tile_kernel<double>(a.shape.tile);
  Row sum;
  const auto bounds = norms.bounds_in_row(row, tau);
  for (int column = 0; column < std::ssize(bounds); ++column) {
    if (bounds[column] > 0) sum.columns.push_back(column);
  }
  sum.values.resize(sum.columns.size() * a.shape.tile_area());
  std::vector<double*> tile_in_column(bounds.size());
  for (int index = 0; index < sum.size(); ++index)
    tile_in_column[sum.columns[index]] = sum.tile(index).data();
  for (const auto& tile : norms.a.rows[row]) {
    const double* from_a = tile_at(a.rows[row], tile.column).data();
    for (const auto& partner : skipped_partners(tile.norm, norms.b.rows[tile.column], tau)) {
      const double* from_b = tile_at(b.rows[tile.column], partner.column).data();
      if (auto* target = tile_in_column[partner.column]) kernel(from_a, from_b, target, from_b);
    }
  }
  return sum;
}

// The same for all rows, times the probes. What a tile of A skips of a row of B is its smallest
// tiles, so running sums over that row give it in one look-up.
Estimator skipped_times(const Matrix& a, const Matrix& b, const NormMaps& norms, double tau,
                        const Estimator& x, const std::stop_token& stop) {
  const std::size_t side = a.shape.tile;
  std::vector<std::vector<std::pair<int, std::size_t>>> users(b.rows.size());  // row, tiles skipped
  for (int row = 0; row < std::ssize(a.rows); ++row) {
    for (const auto& tile : norms.a.rows[row]) {
      const auto skipped = skipped_partners(tile.norm, norms.b.rows[tile.column], tau).size();
      if (skipped > 0) users[tile.column].emplace_back(row, skipped);
    }
  }
  Estimator y(a.rows.size() * side);
  std::vector<std::mutex> locks(a.rows.size());
  parallel_for(std::ssize(users), stop, [&](int k) {
    std::ranges::sort(users[k], {}, [](const auto& user) { return user.second; });
    Estimator sum(side);
    auto next = norms.b.rows[k].rbegin();
    for (const auto& [row, skipped] : users[k]) {
      for (; std::cmp_less(next - norms.b.rows[k].rbegin(), skipped); ++next) {
        add_tile_product(tile_at(b.rows[k], next->column), a.shape.tile, &x[next->column * side],
                         sum.data());
      }
      const std::scoped_lock lock(locks[row]);
      add_tile_product(tile_at(a.rows[row], k), a.shape.tile, sum.data(), &y[row * side]);
    }
  });
  return y;
}

}  // namespace

Reference::Reference(const Matrix& a, const Matrix& b, bool estimate, const std::stop_token& stop)
    : is_estimate_(estimate), tile_(a.shape.tile) {
  if (estimate) {
    probes_ = choose_probes(a, b, stop);
    images_ = times(a, times(b, probes_, stop), stop);
  } else {
    spamm::multiply_tiled(a, b, 0, product_, stop);
  }
  const Shape shape{a.shape.rows, b.shape.columns, a.shape.tile};
  norm_ = distance_to({shape, [](int) { return Row(); }}, stop);
}

bool Reference::is_too_costly(const Matrix& a, const Matrix& b, double free_bytes) {
  double products = 0;
  double tiles = 0;  // of AB, at most
  for (const auto& row : a.rows) {
    double in_row = 0;
    for (const int k : row.columns) in_row += b.rows[k].size();
    products += in_row;
    tiles += std::min<double>(in_row, b.shape.tile_columns());
  }
  constexpr double most_multiplications = 4e10;
  constexpr double largest_bytes = 512 << 20;
  return products * std::pow(a.shape.tile, 3) > most_multiplications ||
         tiles * static_cast<double>(a.shape.tile_area() * sizeof(double)) >
             std::min(free_bytes / 4, largest_bytes);
}

double Reference::distance_to(const RowSource& c, const std::stop_token& stop) const {
  const auto rows = with_tile(c, tile_);
  std::vector<double> of_rows(rows.shape.tile_rows());
  parallel_for(std::ssize(of_rows), stop, [&](int row) {
    of_rows[row] =
        is_estimate_
            ? distance_between(row_product(rows.row(row), tile_, probes_),
                               &images_[static_cast<std::size_t>(row) * tile_])
            : spamm::frobenius_norm(combined(1, rows.row(row), -1, product_.rows[row]).values);
  });
  return spamm::frobenius_norm(of_rows);
}

Errors Reference::errors_of(const RowSource& c, const Matrix& a, const Matrix& b,
                            const NormMaps& norms, double tau, const std::stop_token& stop) const {
  std::vector<double> total(c.shape.tile_rows());
  auto skipping = total;
  auto rounding = total;
  NormMap by_tile{c.shape, std::vector<spamm::NormRow>(total.size())};
  const auto skipped_images =
      is_estimate_ ? skipped_times(a, b, norms, tau, probes_, stop) : Estimator();
  parallel_for(std::ssize(total), stop, [&](int row) {
    if (is_estimate_) {
      const auto first = static_cast<std::size_t>(row) * tile_;
      auto image = row_product(c.row(row), tile_, probes_);
      total[row] = distance_between(image, &images_[first]);
      skipping[row] = distance_between(Estimator(tile_), &skipped_images[first]);
      for (auto skipped = skipped_images.begin() + static_cast<std::ptrdiff_t>(first);
           auto& line : image) {
        std::ranges::transform(line, *skipped++, line.begin(), std::plus());
      }
      rounding[row] = distance_between(image, &images_[first]);
    } else {
      const auto error = combined(1, c.row(row), -1, product_.rows[row]);
      const auto skipped = skipped_in_row(row, a, b, norms, tau);
      by_tile.rows[row] = spamm::norms_of(error);
      total[row] = spamm::frobenius_norm(error.values);
      skipping[row] = spamm::frobenius_norm(skipped.values);
      rounding[row] = spamm::frobenius_norm(combined(1, error, 1, skipped).values);
    }
  });
  Errors errors{spamm::frobenius_norm(total), spamm::frobenius_norm(skipping),
                spamm::frobenius_norm(rounding)};
  if (!is_estimate_) errors.by_tile = std::move(by_tile);
  return errors;
}

}  // namespace warpscope::matrix
