#include "engine/matrix/csr.hpp"

#include <atomic>
#include <map>
#include <memory>

namespace warpscope::matrix {
namespace {

// How many entries that are not zero each row and each column has.
struct EntryCounts {
  std::vector<int> in_rows;
  std::vector<std::atomic<int>> in_columns;
};

EntryCounts count_entries(const RowSource& source, const std::stop_token& stop) {
  const auto& shape = source.shape;
  const std::size_t side = shape.tile;
  EntryCounts counts{std::vector<int>(shape.tile_rows() * side),
                     std::vector<std::atomic<int>>(shape.tile_columns() * side)};
  parallel_for(shape.tile_rows(), stop, [&](int row) {
    const auto tiles = source.row(row);
    std::vector<int> in_columns;
    for (int index = 0; index < tiles.size(); ++index) {
      const double* entry = tiles.tile(index).data();
      in_columns.assign(side, 0);
      for (std::size_t line = 0; line < side; ++line, entry += side) {
        counts.in_rows[row * side + line] +=
            static_cast<int>(side - std::count(entry, entry + side, 0.0));
        for (std::size_t place = 0; place < side; ++place) in_columns[place] += entry[place] != 0;
      }
      for (std::size_t place = 0; place < side; ++place)
        counts.in_columns[tiles.columns[index] * side + place] += in_columns[place];
    }
  });
  return counts;
}

}  // namespace

CsrWork csr_work_of(const RowSource& a, const RowSource& b, const std::stop_token& stop) {
  const auto of_a = count_entries(a, stop);
  const auto of_b = count_entries(b, stop);
  CsrWork work;
  for (int k = 0; k < a.shape.columns; ++k) {
    work.entries += of_a.in_columns[k] + of_b.in_rows[k];
    work.multiplications += 1.0 * of_a.in_columns[k] * of_b.in_rows[k];
  }
  return work;
}

template <class Number>
Csr<Number> csr_of(const RowSource& source, const std::stop_token& stop) {
  const std::size_t side = source.shape.tile;
  std::vector<Csr<Number>> bands(source.shape.tile_rows());
  parallel_for(std::ssize(bands), stop, [&](int row) {
    const auto tiles = source.row(row);
    auto& band = bands[row];
    for (int line = 0; line < source.shape.height_of(row); ++line) {
      for (int index = 0; index < tiles.size(); ++index) {
        int column = tiles.columns[index] * source.shape.tile;
        for (const double value : tiles.tile(index).subspan(line * side, side)) {
          if (value != 0) {
            band.columns.push_back(column);
            band.values.push_back(static_cast<Number>(value));
          }
          ++column;
        }
      }
      band.starts.push_back(static_cast<int>(band.columns.size()));
    }
  });
  return stacked(bands);
}

template <class Number>
Csr<Number> stacked(const std::vector<Csr<Number>>& bands) {
  Csr<Number> whole;
  for (const auto& band : bands) {
    const int above = whole.starts.back();
    for (const int start : std::span(band.starts).subspan(1)) whole.starts.push_back(above + start);
    whole.columns.insert(whole.columns.end(), band.columns.begin(), band.columns.end());
    whole.values.insert(whole.values.end(), band.values.begin(), band.values.end());
  }
  return whole;
}

template <class Number>
RowSource rows_of(Csr<Number> matrix, const Shape& shape) {
  const auto row_of = [csr = std::make_shared<const Csr<Number>>(std::move(matrix)),
                       shape](int row) {
    const int side = shape.tile;
    std::map<int, std::vector<double>> tiles;
    for (int line = row * side; line < std::min(csr->rows(), (row + 1) * side); ++line) {
      for (int place = csr->starts[line]; place < csr->starts[line + 1]; ++place) {
        auto& tile = tiles[csr->columns[place] / side];
        tile.resize(shape.tile_area());
        tile[line % side * side + csr->columns[place] % side] = csr->values[place];
      }
    }
    Row cut;
    for (const auto& [column, entries] : tiles)
      cut.append(column, std::span<const double>(entries));
    return cut;
  };
  return {shape, row_of};
}

template Csr<float> csr_of(const RowSource&, const std::stop_token&);
template Csr<double> csr_of(const RowSource&, const std::stop_token&);
template Csr<float> stacked(const std::vector<Csr<float>>&);
template Csr<double> stacked(const std::vector<Csr<double>>&);
template RowSource rows_of(Csr<float>, const Shape&);
template RowSource rows_of(Csr<double>, const Shape&);

}  // namespace warpscope::matrix
