#pragma once

#include <algorithm>
#include <cstdint>
#include <new>
#include <span>
#include <vector>

namespace warpscope::spamm {

struct Shape {
  int rows = 0;
  int columns = 0;
  int tile = 32;

  int tile_rows() const { return (rows + tile - 1) / tile; }
  int tile_columns() const { return (columns + tile - 1) / tile; }
  std::size_t tile_area() const { return static_cast<std::size_t>(tile) * tile; }
  // Of a tile on the edge, the part that lies inside the matrix.
  int height_of(int tile_row) const { return std::min(tile, rows - tile_row * tile); }
  int width_of(int tile_column) const { return std::min(tile, columns - tile_column * tile); }
};

// Keeps vector loads from straddling cache lines.
template <class Number>
struct CacheLineAllocator {
  using value_type = Number;
  static constexpr std::align_val_t line{64};

  Number* allocate(std::size_t count) {
    return static_cast<Number*>(::operator new(count * sizeof(Number), line));
  }
  void deallocate(Number* block, std::size_t /*count*/) { ::operator delete(block, line); }
  bool operator==(const CacheLineAllocator&) const = default;
};

// The stored tiles of one row of tiles, from left to right. Each is row-major and padded by zeros.
template <class Number>
struct TileRow {
  std::vector<int> columns;
  std::vector<Number, CacheLineAllocator<Number>> values;

  int size() const { return static_cast<int>(columns.size()); }
  std::span<const Number> tile(int index) const { return {values.data() + index * area(), area()}; }
  std::span<Number> tile(int index) { return {values.data() + index * area(), area()}; }

  // Appends the tile unless it is all zeros.
  template <class Other>
  void append(int column, std::span<const Other> entries) {
    const auto is_zero = [](Other entry) { return static_cast<Number>(entry) == 0; };
    if (std::ranges::all_of(entries, is_zero)) return;
    columns.push_back(column);
    values.insert(values.end(), entries.begin(), entries.end());
  }

  template <class Other>
  TileRow<Other> converted() const {
    TileRow<Other> other;
    other.values.reserve(values.size());
    for (int index = 0; index < size(); ++index) other.append(columns[index], tile(index));
    return other;
  }

 private:
  std::size_t area() const { return values.size() / columns.size(); }
};

// A matrix that holds only its non-empty tiles.
template <class Number>
struct TiledMatrix {
  Shape shape;
  std::vector<TileRow<Number>> rows;

  TiledMatrix() = default;
  explicit TiledMatrix(Shape of) : shape(of), rows(of.tile_rows()) {}

  std::size_t stored_tiles() const {
    std::size_t count = 0;
    for (const auto& row : rows) count += row.columns.size();
    return count;
  }
};

// One row of tiles from dense rows. `first` points to its first entry.
template <class Number, class Dense>
TileRow<Number> gather_row(const Shape& shape, int tile_row, const Dense* first,
                           std::int64_t leading) {
  TileRow<Number> row;
  row.values.reserve(shape.tile_columns() * shape.tile_area());
  std::vector<Dense> tile(shape.tile_area());
  for (int column = 0; column < shape.tile_columns(); ++column) {
    if (shape.width_of(column) < shape.tile) std::ranges::fill(tile, Dense{});
    for (std::int64_t line = 0; line < shape.height_of(tile_row); ++line) {
      std::copy_n(first + line * leading + std::int64_t{column} * shape.tile,
                  shape.width_of(column), tile.begin() + line * shape.tile);
    }
    row.append(column, std::span<const Dense>(tile));
  }
  return row;
}

// The reverse, with zeros where no tile is stored.
template <class Number, class Dense>
void scatter_row(const Shape& shape, int tile_row, const TileRow<Number>& row, Dense* first,
                 std::int64_t leading) {
  for (std::int64_t line = 0; line < shape.height_of(tile_row); ++line) {
    Dense* target = first + line * leading;
    std::fill_n(target, shape.columns, Dense{});
    for (int index = 0; index < row.size(); ++index) {
      const auto entries =
          row.tile(index).subspan(line * shape.tile, shape.width_of(row.columns[index]));
      std::ranges::transform(entries, target + std::int64_t{row.columns[index]} * shape.tile,
                             [](Number entry) { return static_cast<Dense>(entry); });
    }
  }
}

}  // namespace warpscope::spamm
