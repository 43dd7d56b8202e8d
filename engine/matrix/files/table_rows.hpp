#pragma once

#include <array>

#include "engine/matrix/files/declarations.hpp"
#include "engine/matrix/files/table_head.hpp"

namespace warpscope::matrix {

// The rows of numbers in a table as a spreadsheet or a script saves it. Whatever else the file has
// goes into the account. Columns count from 0, and include any labels. Throws BadInput.
class TableRows {
 public:
  // With `has_frames`, the table ends at a line that holds only a count.
  TableRows(LineReader lines, Account& account, bool has_frames = false);

  // Valid until the next call. Null after the last row.
  const std::vector<double>* next();
  // Once the rows have ended: whether the file goes on, with a frame or with more columns.
  bool goes_on() const { return goes_on_; }
  void read_next_columns();
  // For a reader that cannot use more columns.
  void require_end() const;

  // The columns that next() gives: at first, all the numbers to the right of any labels.
  const std::vector<std::size_t>& columns() const { return columns_; }
  // Call it before next(). The other columns may then hold anything.
  void select(std::vector<std::size_t> columns);
  // The one column whose name is such a word, or else has one in it. The words are in lower case.
  std::optional<std::size_t> column_named(std::initializer_list<std::string_view> words) const;
  // A column of rising whole numbers with a name such as "id".
  std::optional<std::size_t> index_column() const;
  // For a message: their names, or else their numbers.
  std::string names_of(std::span<const std::size_t> columns) const;

  // These look at the first rows, so call them before next().
  std::vector<double> first_values(std::size_t column) const;
  // Whether the first row is 0, 1, 2 as pandas heads its columns, and unlike the rows below.
  bool begins_like_a_header() const;

  const TableHead& head() const { return head_; }
  const Declarations& declared() const { return declared_; }
  // Of the last row, or of the line at which the file goes on.
  std::int64_t line() const { return line_; }
  // The text may use {file} and {line}.
  [[noreturn]] void refuse(Text text) const { lines_.refuse(std::move(text), line_); }

 private:
  void read_first_lines();
  std::optional<std::string_view> next_with_content();
  void note_comment_above(const std::string& comment);
  void account_for_columns();
  void read_row(std::string_view line);
  [[noreturn]] void refuse_cell(std::size_t column) const;
  void check_size() const;
  void check_marks();

  LineReader lines_;
  Account& account_;
  bool has_frames_;
  bool goes_on_ = false;
  Declarations declared_;
  FirstLines first_lines_;
  std::string comment_;  // above the latest line
  bool is_under_comment_ = false;
  TableHead head_;
  std::vector<std::size_t> columns_;
  bool is_selected_ = false;
  bool has_total_ = false;
  std::int64_t line_ = 0;
  double rows_read_ = 0;
  std::vector<std::string_view> cells_;
  std::vector<double> row_;
  std::array<std::optional<TableLine>, 5> first_with_mark_;  // a cell of each CellNumber::Mark
};

// For a first row that was read although begins_like_a_header().
Text header_doubt(std::int64_t line);
// For a first column that was read although it counts the rows.
Text index_doubt();

}  // namespace warpscope::matrix
