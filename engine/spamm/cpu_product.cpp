#include "engine/spamm/cpu_product.hpp"

#include <atomic>

#include "engine/spamm/parallel.hpp"
#include "engine/spamm/tile_kernel.hpp"

namespace warpscope::spamm {
namespace {

// Gives a row of C a tile of zeros for each column that keeps a product. Returns, for every column,
// the index of its tile.
template <class Number>
std::vector<int> lay_out_row(const NormRow& row_of_a, const NormMap& b, double tau,
                             TileRow<Number>& row) {
  std::vector<int> index_of(b.shape.tile_columns(), -1);
  for (const auto& from_a : row_of_a) {
    for (const auto& from_b : kept_partners(from_a.norm, b.rows[from_a.column], tau)) {
      index_of[from_b.column] = 0;
    }
  }
  row.columns.clear();
  for (int column = 0; column < std::ssize(index_of); ++column) {
    if (index_of[column] < 0) continue;
    index_of[column] = row.size();
    row.columns.push_back(column);
  }
  row.values.assign(row.columns.size() * b.shape.tile_area(), 0);
  return index_of;
}

}  // namespace

template <class Number>
Decisions multiply_tiled(const TiledMatrix<Number>& a, const TiledMatrix<Number>& b, double tau,
                         TiledMatrix<Number>& c, const std::stop_token& stop) {
  if (a.shape.columns != b.shape.rows || a.shape.tile != b.shape.tile) {
    throw std::invalid_argument("SpAMM: the shapes of A and B do not multiply");
  }
  const auto kernel = tile_kernel<Number>(a.shape.tile);
  const int rows = a.shape.tile_rows();
  Decisions decisions{{a.shape, std::vector<NormRow>(a.rows.size())},
                      {b.shape, std::vector<NormRow>(b.rows.size())}};
  parallel_for(rows + b.shape.tile_rows(), stop, [&](int row) {
    if (row < rows) {
      decisions.a.rows[row] = norms_of(a.rows[row]);
    } else {
      decisions.b.rows[row - rows] = norms_of(b.rows[row - rows]);
    }
  });

  c.shape = {a.shape.rows, b.shape.columns, a.shape.tile};
  c.rows.resize(rows);
  const auto area = c.shape.tile_area();
  std::atomic<std::int64_t> kept = 0;
  parallel_for(rows, stop, [&](int row) {
    const auto& norms = decisions.a.rows[row];
    const auto index_of = lay_out_row(norms, decisions.b, tau, c.rows[row]);
    std::int64_t kept_in_row = 0;
    // Smallest first: those terms would be rounded away if they met a large sum one by one.
    for (auto from_a = norms.rbegin(); from_a != norms.rend() && !stop.stop_requested(); ++from_a) {
      const auto partners = kept_partners(from_a->norm, decisions.b.rows[from_a->column], tau);
      const Number* tile_of_a = a.rows[row].values.data() + from_a->index * area;
      const Number* row_of_b = b.rows[from_a->column].values.data();
      for (std::size_t next = 1; const auto& from_b : partners) {
        const auto& upcoming = partners[std::min(next++, partners.size() - 1)];
        kernel(tile_of_a, row_of_b + from_b.index * area,
               c.rows[row].values.data() + index_of[from_b.column] * area,
               row_of_b + upcoming.index * area);
      }
      kept_in_row += std::ssize(partners);
    }
    kept += kept_in_row;
  });
  decisions.kept_products = kept;
  return decisions;
}

template Decisions multiply_tiled(const TiledMatrix<float>&, const TiledMatrix<float>&, double,
                                  TiledMatrix<float>&, const std::stop_token&);
template Decisions multiply_tiled(const TiledMatrix<double>&, const TiledMatrix<double>&, double,
                                  TiledMatrix<double>&, const std::stop_token&);

}  // namespace warpscope::spamm
