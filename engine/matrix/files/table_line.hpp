#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "engine/base/text.hpp"

// One line of a table of numbers.
namespace warpscope::matrix {

// A space stands for any run of blanks.
inline constexpr std::string_view table_separators = "\t;, ";

// The cells, without their quotes and the blanks around them, and without empty ones at the end.
void split_cells(std::string_view line, char separator, std::vector<std::string_view>& cells);

struct CellNumber {
  // What the cell says of the file's decimal mark. That in 1,234 or 1.234 may stand between
  // thousands.
  enum class Mark : std::uint8_t { none, point, comma, doubtful_comma, doubtful_point };

  bool is_number = false;
  Mark mark = Mark::none;
  double value = 0;
};

CellNumber number_in(std::string_view cell);

bool is_word(std::string_view cell);
// Such as NA or null.
bool is_missing_value(std::string_view cell);
bool looks_complex(std::string_view cell);
// The refusal of such a cell. It uses {file} and {line}.
Text complex_entries();

// Whether the text has only digits, signs, exponents and separators.
bool is_all_numbers(std::string_view text);
// Whether the line holds one whole number and nothing else.
bool is_count(std::string_view line);

// Labels, and then numbers. Words may follow those, which are remarks.
struct RowForm {
  char separator = ' ';
  std::size_t labels = 0;
  std::size_t numbers = 0;

  std::size_t cells() const { return labels + numbers; }
  auto operator<=>(const RowForm&) const = default;
};

RowForm form_of(std::string_view line, char separator);
// With the first separator that makes sense of the line.
RowForm form_of(std::string_view line);

}  // namespace warpscope::matrix
