#include "engine/matrix/entries.hpp"

#include <atomic>
#include <bit>

#include "engine/base/errors.hpp"
#include "engine/base/parallel.hpp"

namespace warpscope::matrix {
namespace {

// Calls visit(line, entry) for all entries in a row of tiles.
void visit_tile_row(const EntrySource& source, const Shape& shape, int tile_row,
                    const auto& visit) {
  std::vector<Entry> entries;
  for (int line = 0; line < shape.height_of(tile_row); ++line) {
    entries.clear();
    source.row(tile_row * shape.tile + line, entries);
    for (const auto entry : entries) visit(line, entry);
  }
}

// Tiles are powers of two.
int shift_of(int tile) { return std::countr_zero(static_cast<unsigned>(tile)); }

void add_up_duplicates(std::vector<Entry>& row) {
  const auto by_column = [](Entry one, Entry other) { return one.column < other.column; };
  if (!std::ranges::is_sorted(row, by_column)) std::ranges::stable_sort(row, by_column);
  std::size_t kept = 0;
  for (const auto entry : row) {
    if (kept > 0 && row[kept - 1].column == entry.column) {
      row[kept - 1].value += entry.value;
    } else {
      row[kept++] = entry;
    }
  }
  row.resize(kept);
  std::erase_if(row, [](Entry entry) { return entry.value == 0; });
}

}  // namespace

// A growing vector may reserve room for twice its entries.
SparseMatrix::SparseMatrix(int rows, int columns, double free_bytes)
    : rows_(rows),
      columns_(columns),
      free_bytes_(free_bytes),
      room_(free_bytes / (2 * sizeof(Entry))) {}

void SparseMatrix::refuse_more() const {
  throw OutOfMemory(
      say("This size does not fit: the entries alone need more than the {free} that is free.",
          {{"free", free_bytes_, "B"}}));
}

void SparseMatrix::finish(const std::stop_token& stop) {
  parallel_for(std::ssize(rows_), stop, [&](int row) { add_up_duplicates(rows_[row]); });
}

void SparseMatrix::crop(int first_row, int first_column, int rows, int columns) {
  rows_.erase(rows_.begin(), rows_.begin() + first_row);
  rows_.resize(rows);
  columns_ = columns;
  for (auto& row : rows_) {
    if (first_column == 0) break;
    for (auto& entry : row) entry.column -= first_column;
    std::erase_if(row, [](Entry entry) { return entry.column < 0; });
  }
}

EntrySource entries_of(const Matrix& matrix) {
  const auto append = [&matrix](int row, std::vector<Entry>& entries) {
    const int tile = matrix.shape.tile;
    const auto& tiles = matrix.rows[row / tile];
    for (int index = 0; index < tiles.size(); ++index) {
      const auto line =
          tiles.tile(index).subspan(static_cast<std::size_t>(row % tile) * tile, tile);
      for (int column = tiles.columns[index] * tile; const double value : line) {
        if (value != 0) entries.push_back({column, value});
        ++column;
      }
    }
  };
  return {matrix.shape.rows, matrix.shape.columns, append};
}

EntrySource entries_of(const SparseMatrix& matrix) {
  return {matrix.rows(), matrix.columns(), [&matrix](int row, std::vector<Entry>& entries) {
            entries.insert(entries.end(), matrix.row(row).begin(), matrix.row(row).end());
          }};
}

EntrySource entries_of(const AnyMatrix& matrix) {
  return std::visit([](const auto& held) { return entries_of(held); }, matrix);
}

Matrix tiles_of(const EntrySource& source, int tile, const Job& job) {
  Matrix matrix(Shape{source.rows, source.columns, tile});
  const auto& shape = matrix.shape;
  const int shift = shift_of(tile);
  std::atomic<std::int64_t> entry_count = 0;
  parallel_for(shape.tile_rows(), job.stop, [&](int row) {
    std::vector<char> is_used(shape.tile_columns());
    std::int64_t count = 0;
    visit_tile_row(source, shape, row, [&](int /*line*/, Entry entry) {
      is_used[entry.column >> shift] = 1;
      ++count;
    });
    entry_count += count;
    for (int column = 0; column < shape.tile_columns(); ++column) {
      if (is_used[column]) matrix.rows[row].columns.push_back(column);
    }
  });
  const auto tiles = static_cast<double>(matrix.stored_tiles());
  require_room(job, shape, tiles, static_cast<double>(entry_count));

  parallel_for(shape.tile_rows(), job.stop, [&](int row) {
    auto& stored = matrix.rows[row];
    stored.values.resize(stored.columns.size() * shape.tile_area());
    std::vector<double*> tile_in_column(shape.tile_columns());
    for (int index = 0; index < stored.size(); ++index) {
      tile_in_column[stored.columns[index]] = stored.tile(index).data();
    }
    visit_tile_row(source, shape, row, [&](int line, Entry entry) {
      tile_in_column[entry.column >> shift][line * tile + (entry.column & (tile - 1))] =
          entry.value;
    });
  });
  return matrix;
}

Matrix tiles_of(AnyMatrix&& matrix, int tile, const Job& job) {
  auto* tiled = std::get_if<Matrix>(&matrix);
  if (tiled && tiled->shape.tile == tile) return std::move(*tiled);
  return tiles_of(entries_of(matrix), tile, job);
}

NormMap norm_map_of(const EntrySource& source, int tile, const std::stop_token& stop) {
  NormMap map{{source.rows, source.columns, tile}};
  map.rows.resize(map.shape.tile_rows());
  const int shift = shift_of(tile);
  parallel_for(std::ssize(map.rows), stop, [&](int row) {
    std::vector<std::vector<double>> of_tiles(map.shape.tile_columns());
    visit_tile_row(source, map.shape, row, [&](int /*line*/, Entry entry) {
      const double value = entry.value;
      of_tiles[entry.column >> shift].push_back(value);
    });
    for (int column = 0; column < std::ssize(of_tiles); ++column) {
      if (of_tiles[column].empty()) continue;
      const double norm = spamm::frobenius_norm(of_tiles[column]);
      if (norm != 0) map.rows[row].push_back({norm, column});
    }
    spamm::sort_largest_first(map.rows[row]);
  });
  return map;
}

}  // namespace warpscope::matrix
