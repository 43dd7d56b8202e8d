#include <fmt/format.h>
#include <fmt/ranges.h>

#include <utility>

#include "engine/matrix/files/npy_array.hpp"
#include "engine/matrix/files/reading.hpp"

namespace warpscope::matrix {
namespace {

// As it is stored: in Fortran order that is the transpose. A vector is one column.
Shape stored_shape(const NpyArray& array, int tile) {
  auto sides = array.shape();
  const Argument shape{"shape", fmt::format("{:.0f}", fmt::join(sides, " × "))};
  if (sides.empty()) array.refuse(say("{file} holds a single number, not a matrix."));
  if (sides.size() > 2) {
    array.refuse(say("{file} has {count} dimensions ({shape}), and a matrix has two.",
                     {{"count", sides.size()}, shape}));
  }
  if (sides.size() == 1) sides.push_back(1);
  if (std::ranges::min(sides) < 1 || std::ranges::max(sides) > longest_side) {
    array.refuse(say("{file}: the matrix is {shape}, and each side must be from 1 to {limit}.",
                     {shape, {"limit", longest_side}}));
  }
  if (array.count() > most_entries) {
    array.refuse(say("{file}: the matrix has {count} entries, and the limit is {limit}.",
                     {{"count", array.count()}, {"limit", most_entries}}));
  }
  if (array.is_fortran_order()) std::swap(sides[0], sides[1]);
  return {static_cast<int>(sides[0]), static_cast<int>(sides[1]), tile};
}

Row decode_tile_row(const NpyArray& array, const Shape& shape, int tile_row, const char* items) {
  Row row;
  row.values.reserve(shape.tile_columns() * shape.tile_area());
  std::vector<double> tile(shape.tile_area());
  for (int column = 0; column < shape.tile_columns(); ++column) {
    if (shape.width_of(column) < shape.tile) std::ranges::fill(tile, 0);
    for (std::size_t line = 0; std::cmp_less(line, shape.height_of(tile_row)); ++line) {
      const auto first = line * shape.columns + static_cast<std::size_t>(column) * shape.tile;
      array.decode(items + first * array.item_bytes(),
                   std::span(tile).subspan(line * shape.tile, shape.width_of(column)));
    }
    row.append(column, std::span<const double>(tile));
  }
  if (2 * row.size() < shape.tile_columns()) row.values.shrink_to_fit();
  return row;
}

}  // namespace

Matrix read_npy(ByteReader bytes, const Reading& reading) {
  NpyArray array(std::move(bytes));
  Matrix matrix(stored_shape(array, reading.tile));
  array.require_numbers();
  const auto& shape = matrix.shape;
  const auto line_bytes = shape.columns * array.item_bytes();
  const auto tile_row_bytes = line_bytes * shape.tile;
  // Enough rows of tiles to share among the threads, and few enough to stay in the cache.
  const int batch = static_cast<int>(std::max<std::size_t>(2, (8 << 20) / tile_row_bytes));
  std::vector<char> block;
  for (int first = 0; first < shape.tile_rows(); first += batch) {
    const int count = std::min(batch, shape.tile_rows() - first);
    block.resize(line_bytes * std::min(count * shape.tile, shape.rows - first * shape.tile));
    array.read_items(block);
    parallel_for(count, reading.job.stop, [&](int row) {
      matrix.rows[first + row] =
          decode_tile_row(array, shape, first + row, &block[row * tile_row_bytes]);
    });
    require_room(reading.job, shape, static_cast<double>(matrix.stored_tiles()));
  }
  array.finish();
  return array.is_fortran_order() ? transposed(matrix, reading.job.stop) : std::move(matrix);
}

}  // namespace warpscope::matrix
