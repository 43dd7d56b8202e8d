#pragma once

#include <variant>

#include "engine/matrix/matrix.hpp"

// A matrix entry by entry. One whose entries are scattered fits in memory only like this.
namespace warpscope::matrix {

#pragma pack(push, 4)
struct Entry {
  int column = 0;
  double value = 0;
};
#pragma pack(pop)

struct EntrySource {
  int rows = 0;
  int columns = 0;
  // Appends the entries of a row that are not zero, each once, in any order. It may be called from
  // many threads at once.
  std::function<void(int, std::vector<Entry>&)> row;
};

// Collects entries that come in any order.
class SparseMatrix {
 public:
  SparseMatrix(int rows, int columns, double free_bytes);

  // The matrix grows to include this position. Throws OutOfMemory.
  void add(int row, int column, double value) {
    if (row >= std::ssize(rows_)) rows_.resize(row + 1);
    columns_ = std::max(columns_, column + 1);
    if (value == 0) return;
    if (--room_ < 0) refuse_more();
    rows_[row].push_back({column, value});
  }
  // Adds up the entries that share a place. Call it once all are in.
  void finish(const std::stop_token& stop);
  // Keeps only the block of `rows` × `columns` that starts at this row and column.
  void crop(int first_row, int first_column, int rows, int columns);

  int rows() const { return static_cast<int>(rows_.size()); }
  int columns() const { return columns_; }
  const std::vector<Entry>& row(int index) const { return rows_[index]; }

 private:
  [[noreturn]] void refuse_more() const;

  std::vector<std::vector<Entry>> rows_;
  int columns_;
  double free_bytes_;
  double room_;  // in entries
};

// As a file or a generator gives it.
using AnyMatrix = std::variant<SparseMatrix, Matrix>;

// The matrix must outlive the source.
EntrySource entries_of(const Matrix& matrix);
EntrySource entries_of(const SparseMatrix& matrix);
EntrySource entries_of(const AnyMatrix& matrix);

// Counts the tiles first, and throws OutOfMemory if they do not fit.
Matrix tiles_of(const EntrySource& source, int tile, const Job& job);
Matrix tiles_of(AnyMatrix&& matrix, int tile, const Job& job);

// Computes the norms from the entries, without storing any tile.
NormMap norm_map_of(const EntrySource& source, int tile, const std::stop_token& stop);

}  // namespace warpscope::matrix
