#include "engine/matrix/verification.hpp"

#include <atomic>
#include <cmath>

#include "engine/base/parallel.hpp"
#include "engine/matrix/probes.hpp"

namespace warpscope::matrix {
namespace {

constexpr std::size_t check_width = 4;
using CheckProbes = Probes<check_width>;

// The tiles that a tile of A keeps of a row of B are its largest ones. So running sums over that
// row, largest first, give their product with the probes in one look-up.
struct RunningSums {
  CheckProbes images;         // a tile's worth of lines for each count of tiles, from none
  std::vector<double> norms;  // of those tiles together
};

RunningSums sum_row(const Row& row, const spamm::NormRow& order, int side, const CheckProbes& x) {
  RunningSums sums{CheckProbes((order.size() + 1) * side), {0}};
  auto* lines = sums.images.data();
  for (const auto& tile : order) {
    std::copy_n(lines, side, lines + side);
    lines += side;
    add_tile_product(tile_at(row, tile.column), side,
                     &x[static_cast<std::size_t>(tile.column) * side], lines);
    sums.norms.push_back(std::hypot(sums.norms.back(), tile.norm));
  }
  return sums;
}

}  // namespace

bool norms_agree(const NormMap& found, const NormMap& exact) {
  const auto by_column = [](spamm::NormRow row) {
    std::ranges::sort(row, {}, &spamm::TileNorm::column);
    return row;
  };
  const auto tiles_agree = [](const spamm::TileNorm& one, const spamm::TileNorm& other) {
    // A subnormal norm has too few digits for a relative test.
    const double tolerance = 4e-6 * other.norm + 2 * std::numeric_limits<double>::denorm_min();
    return one.column == other.column && std::abs(one.norm - other.norm) <= tolerance;
  };
  return std::ranges::equal(found.rows, exact.rows, [&](const auto& one, const auto& other) {
    return std::ranges::equal(by_column(one), by_column(other), tiles_agree);
  });
}

bool is_spamm_product(const RowSource& a, const RowSource& b, const NormMaps& norms, double tau,
                      const RowSource& c, const Rounding& rounding, const std::stop_token& stop) {
  const int side = a.shape.tile;
  const auto x = random_signs<check_width>(b.shape.tile_columns(), side, 3);
  std::vector<RunningSums> of_b(b.shape.tile_rows());
  parallel_for(std::ssize(of_b), stop,
               [&](int k) { of_b[k] = sum_row(b.row(k), norms.b.rows[k], side, x); });

  std::atomic<bool> right = true;
  parallel_for(a.shape.tile_rows(), stop, [&](int row) {
    const auto tiles = a.row(row);
    CheckProbes expected(side);
    double scale = 0;    // at least the norm of |A||B| over the kept products
    double terms = 0;    // in the longest sum
    double factors = 0;  // the norms that an entry which is read as zero would be multiplied by
    for (const auto& tile : norms.a.rows[row]) {
      const auto kept = spamm::kept_partners(tile.norm, norms.b.rows[tile.column], tau).size();
      if (kept == 0) continue;
      add_tile_product(tile_at(tiles, tile.column), side, &of_b[tile.column].images[kept * side],
                       expected.data());
      scale += tile.norm * of_b[tile.column].norms[kept];
      terms += side;
      factors += tile.norm + of_b[tile.column].norms[kept];
    }
    // The worst case of rounding in a sum of so many terms, and of underflow in every entry. The
    // reference sums run along the whole row, and round too.
    const double entries = 1.0 * side * c.shape.columns;
    const double relative = terms * rounding.of_sums + rounding.of_inputs +
                            (terms + c.shape.columns) * std::numeric_limits<double>::epsilon();
    const double underflow = terms * rounding.smallest + side * rounding.smallest_input * factors;
    const double tolerance = relative * scale + underflow * std::sqrt(entries);
    const double error = distance_between(row_product(c.row(row), side, x), expected.data()) /
                         std::sqrt(check_width);
    if (!(error <= tolerance)) right = false;
  });
  return right;
}

}  // namespace warpscope::matrix
