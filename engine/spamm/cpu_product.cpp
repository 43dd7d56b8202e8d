#include "engine/spamm/cpu_product.hpp"

#include <atomic>
#include <chrono>
#include <utility>

#include "engine/base/parallel.hpp"
#include "engine/spamm/arguments.hpp"
#include "engine/spamm/tile_kernel.hpp"

namespace warpscope::spamm {
namespace {

// The columns in which a row of C keeps a product, rising.
std::vector<int> columns_kept(const NormRow& row_of_a, const NormMap& b, double tau) {
  std::vector<char> is_kept(b.shape.tile_columns());
  for (const auto& from_a : row_of_a) {
    for (const auto& from_b : kept_partners(from_a.norm, b.rows[from_a.column], tau))
      is_kept[from_b.column] = 1;
  }
  std::vector<int> columns;
  for (int column = 0; column < std::ssize(is_kept); ++column) {
    if (is_kept[column]) columns.push_back(column);
  }
  return columns;
}

// Fills in the tiles of a row of C whose columns are known. Returns how many products that took.
template <class Number>
std::int64_t multiply_row(const TileRow<Number>& a, const NormRow& norms,
                          const TiledMatrix<Number>& b, const NormMap& norms_b, double tau,
                          TileRow<Number>& c, const std::stop_token& stop, Subnormals subnormals) {
  const auto kernel = tile_kernel<Number>(b.shape.tile);
  const auto area = b.shape.tile_area();
  c.values.assign(c.columns.size() * area, 0);
  std::vector<Number*> tile_in_column(b.shape.tile_columns());
  for (int index = 0; index < c.size(); ++index)
    tile_in_column[c.columns[index]] = c.tile(index).data();

  // Chosen before any flushing, which would also reach the products of the norms.
  std::vector<std::span<const TileNorm>> all_partners;
  all_partners.reserve(norms.size());
  for (const auto& from_a : norms)
    all_partners.push_back(kept_partners(from_a.norm, norms_b.rows[from_a.column], tau));

  const SubnormalScope scope(subnormals);
  std::int64_t kept = 0;
  // Smallest first: those terms would be rounded away if they met a large sum one by one.
  for (auto from_a = norms.rbegin(); from_a != norms.rend() && !stop.stop_requested(); ++from_a) {
    const auto partners = all_partners[norms.rend() - from_a - 1];
    const Number* row_of_b = b.rows[from_a->column].values.data();
    for (std::size_t next = 1; const auto& from_b : partners) {
      const auto& upcoming = partners[std::min(next++, partners.size() - 1)];
      kernel(a.values.data() + from_a->index * area, row_of_b + from_b.index * area,
             tile_in_column[from_b.column], row_of_b + upcoming.index * area);
    }
    kept += std::ssize(partners);
  }
  return kept;
}

template <class Number>
TiledMatrix<Number> tiles_of(const void* data, const Shape& shape, std::int64_t leading) {
  TiledMatrix<Number> tiled(shape);
  parallel_for(shape.tile_rows(), {}, [&](int row) {
    tiled.rows[row] = gather_row<Number>(
        shape, row, static_cast<const Number*>(data) + leading * row * shape.tile, leading);
  });
  return tiled;
}

template <class Number>
std::int64_t multiply_dense(const Product& product) {
  TiledMatrix<Number> c;
  const auto decisions =
      multiply_tiled(tiles_of<Number>(product.a, {product.m, product.k, product.tile}, product.lda),
                     tiles_of<Number>(product.b, {product.k, product.n, product.tile}, product.ldb),
                     product.tau, c);
  parallel_for(c.shape.tile_rows(), {}, [&](int row) {
    scatter_row(c.shape, row, c.rows[row],
                static_cast<Number*>(product.c) + product.ldc * row * product.tile, product.ldc);
  });
  return decisions.kept_products;
}

}  // namespace

template <class Number>
Decisions multiply_tiled(const TiledMatrix<Number>& a, const TiledMatrix<Number>& b, double tau,
                         TiledMatrix<Number>& c, const std::stop_token& stop,
                         Subnormals subnormals) {
  require(a.shape.columns == b.shape.rows && a.shape.tile == b.shape.tile,
          "the shapes of A and B do not multiply");
  using Clock = std::chrono::steady_clock;
  auto lap = [last = Clock::now()]() mutable {
    const auto start = std::exchange(last, Clock::now());
    return std::chrono::duration<double, std::milli>(last - start).count();
  };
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
  decisions.times[0] = lap();

  c.shape = {a.shape.rows, b.shape.columns, a.shape.tile};
  c.rows.resize(rows);
  parallel_for(rows, stop, [&](int row) {
    c.rows[row].columns = columns_kept(decisions.a.rows[row], decisions.b, tau);
  });
  decisions.times[1] = lap();

  std::atomic<std::int64_t> kept = 0;
  parallel_for(rows, stop, [&](int row) {
    kept += multiply_row(a.rows[row], decisions.a.rows[row], b, decisions.b, tau, c.rows[row], stop,
                         subnormals);
  });
  decisions.times[2] = lap();
  decisions.kept_products = kept;
  return decisions;
}

int thread_count() {
  std::atomic<int> count = 0;
#pragma omp parallel
  ++count;
  return count;
}

std::int64_t multiply_on_cpu(const Product& product) {
  check_arguments(product);
  require(product.precision <= Precision::fp64, "the CPU takes fp32 and fp64");
  return product.precision == Precision::fp32 ? multiply_dense<float>(product)
                                              : multiply_dense<double>(product);
}

template Decisions multiply_tiled(const TiledMatrix<float>&, const TiledMatrix<float>&, double,
                                  TiledMatrix<float>&, const std::stop_token&, Subnormals);
template Decisions multiply_tiled(const TiledMatrix<double>&, const TiledMatrix<double>&, double,
                                  TiledMatrix<double>&, const std::stop_token&, Subnormals);

}  // namespace warpscope::spamm
