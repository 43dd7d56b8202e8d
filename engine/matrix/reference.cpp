#include "engine/matrix/reference.hpp"

#include <cmath>

#include "engine/spamm/cpu_product.hpp"
#include "engine/spamm/parallel.hpp"

namespace warpscope::matrix {
namespace {

using Estimator = Probes<Reference::probe_count>;

Estimator times(const Matrix& matrix, const Estimator& x, const std::stop_token& stop) {
  const int side = matrix.shape.tile;
  Estimator y(matrix.rows.size() * side);
  spamm::parallel_for(std::ssize(matrix.rows), stop, [&](int row) {
    std::ranges::copy(row_product(matrix.rows[row], side, x),
                      y.begin() + std::ptrdiff_t{row} * side);
  });
  return y;
}

Estimator transposed_times(const Matrix& matrix, const Estimator& x, const std::stop_token& stop) {
  const int side = matrix.shape.tile;
  Estimator y(static_cast<std::size_t>(matrix.shape.tile_columns()) * side);
  spamm::parallel_for(matrix.shape.tile_columns(), stop, [&](int column) {
    for (std::size_t row = 0; row < matrix.rows.size(); ++row) {
      const auto& columns = matrix.rows[row].columns;
      const auto found = std::ranges::lower_bound(columns, column);
      if (found == columns.end() || *found != column) continue;
      add_tile_product<true>(matrix.rows[row].tile(static_cast<int>(found - columns.begin())), side,
                             &x[row * side], &y[static_cast<std::size_t>(column) * side]);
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
    // Twice, since once leaves rounding errors that a vector of a low-rank product consists of.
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

double distance_between(const Row& row, const Row& other) {
  std::vector<double> norms;
  std::vector<double> difference;
  int index = 0;
  for (int mine = 0; mine < row.size(); ++mine) {
    for (; index < other.size() && other.columns[index] < row.columns[mine]; ++index) {
      norms.push_back(spamm::frobenius_norm(other.tile(index)));
    }
    difference.assign(row.tile(mine).begin(), row.tile(mine).end());
    if (index < other.size() && other.columns[index] == row.columns[mine]) {
      std::ranges::transform(difference, other.tile(index++), difference.begin(), std::minus());
    }
    norms.push_back(spamm::frobenius_norm(difference));
  }
  for (; index < other.size(); ++index) norms.push_back(spamm::frobenius_norm(other.tile(index)));
  return spamm::frobenius_norm(norms);
}

}  // namespace

Reference::Reference(const Matrix& a, const Matrix& b, bool estimate, const std::stop_token& stop)
    : is_estimate_(estimate) {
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
  return products * std::pow(a.shape.tile, 3) > most_multiplications ||
         tiles * static_cast<double>(a.shape.tile_area() * sizeof(double)) > free_bytes / 4;
}

double Reference::distance_to(const RowSource& c, const std::stop_token& stop) const {
  const int side = c.shape.tile;
  std::vector<double> of_rows(c.shape.tile_rows());
  spamm::parallel_for(std::ssize(of_rows), stop, [&](int row) {
    of_rows[row] = is_estimate_ ? distance_between(row_product(c.row(row), side, probes_),
                                                   &images_[static_cast<std::size_t>(row) * side])
                                : distance_between(c.row(row), product_.rows[row]);
  });
  return spamm::frobenius_norm(of_rows);
}

}  // namespace warpscope::matrix
