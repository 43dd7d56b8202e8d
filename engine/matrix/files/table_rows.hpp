#pragma once

#include <array>
#include <deque>

#include "engine/io/line_reader.hpp"
#include "engine/matrix/files/table_line.hpp"

namespace warpscope::matrix {

// The rows of numbers in a table as a spreadsheet or a script saves it. The first lines settle the
// separator and the labels. Titles and headers above the numbers, comments and empty rows are left
// out. Throws BadInput.
class TableRows {
 public:
  explicit TableRows(LineReader lines);

  // Valid until the next call. Null after the last row.
  const std::vector<double>* next();

  std::size_t width() const { return form_.numbers; }
  bool has_header() const { return has_header_; }
  bool has_labels() const { return form_.labels > 0; }
  // The first rows, which decided the form, as numbers.
  std::vector<std::vector<double>> first_rows() const;

  // The text may use {file} and {line}, which is that of the last row.
  [[noreturn]] void refuse(Text text) const { lines_.refuse(std::move(text), line_); }

 private:
  struct Line {
    std::int64_t number;
    std::string text;
  };

  std::optional<std::string_view> next_with_content();
  void choose_form();
  bool is_heading(std::string_view line) const;
  void drop_headings();
  bool edges_are_names() const;
  void read_row(std::string_view line);
  [[noreturn]] void refuse_cell(std::size_t column) const;
  void check_marks();

  LineReader lines_;
  std::deque<Line> sample_;
  RowForm form_;
  bool has_header_ = false;
  std::size_t named_columns_ = 0;  // words to the right of the numbers need a name above them
  std::int64_t line_ = 0;
  std::vector<std::string_view> cells_;
  std::vector<double> row_;
  std::array<std::optional<Line>, 4> first_with_mark_;  // the first cell of each CellNumber::Mark
};

}  // namespace warpscope::matrix
