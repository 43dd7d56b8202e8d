#pragma once

#include <deque>

#include "engine/io/line_reader.hpp"
#include "engine/matrix/files/account.hpp"
#include "engine/matrix/files/table_line.hpp"

// The first lines of a table, which settle its separator, its labels and its header.
namespace warpscope::matrix {

struct TableLine {
  std::int64_t number = 0;
  std::string text;
  std::string comment_above;  // without its mark
};

using FirstLines = std::deque<TableLine>;

struct TableHead {
  RowForm form;
  bool has_header = false;
  std::size_t named_columns = 0;   // words to the right of the numbers need a name above them
  std::vector<std::string> names;  // one for each cell of a row, or none if they do not line up
};

// Removes the titles and the header from the lines, and leaves at least one. Throws BadInput.
TableHead take_head(FirstLines& lines, const LineReader& file, Account& account);

// The cells in one column, counting from 0, as numbers. Any other cell gives NaN.
std::vector<double> column_of(const FirstLines& lines, char separator, std::size_t column);

// Whether the numbers run 0, 1, 2 or 1, 2, 3 and so on.
bool counts_up(std::span<const double> numbers);
// As numbers that label rows or columns do.
bool rises_in_whole_numbers(std::span<const double> numbers);

}  // namespace warpscope::matrix
