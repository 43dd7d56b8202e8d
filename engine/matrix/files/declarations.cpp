#include "engine/matrix/files/declarations.hpp"

#include <algorithm>
#include <array>

#include "engine/matrix/files/table_line.hpp"

namespace warpscope::matrix {

Declarations::Kind Declarations::read(std::string_view line, const LineReader& lines) {
  line = trimmed(line);
  if (line.starts_with('#'))
    return read_comment(trimmed(line.substr(1)), lines) ? Kind::declaration : Kind::other;
  if (is_in_dftb_heading_ || line.ends_with('=') || line.ends_with('*') ||
      line.starts_with("Column")) {
    Words words;
    split_cells(line, ' ', words);
    return read_printed(words, lines);
  }
  has_rows_ = has_rows_ || (is_all_numbers(line) && form_of(line).numbers > 0);
  return Kind::other;
}

bool Declarations::read_comment(std::string_view comment, const LineReader& lines) {
  if (comment.ends_with("NKPOINT") || comment.starts_with("IKPOINT")) {
    begin_matrix("", lines);
    return is_in_dftb_heading_ = true;
  }
  if (is_in_dftb_heading_) {
    is_in_dftb_heading_ = comment != "MATRIX";
    return true;
  }
  const auto colon = comment.find(": ");
  if (colon == std::string_view::npos) return false;
  const auto key = comment.substr(0, colon);
  const auto value = trimmed(comment.substr(colon + 1));
  const auto mentions = [&](std::string_view word) {
    return value.find(word) != std::string_view::npos;
  };
  if (key == "name") {
    begin_matrix(value, lines);
    return true;
  }
  if (key == "type" && !name_.empty() && !has_rows_) {
    // The numbers of these types are not the rows of the matrix.
    if (std::ranges::any_of(std::array{"diagonal", "permutation", "range", "complex"}, mentions)) {
      lines.refuse(
          say("{file}, line {line}: Octave's type \"{word}\" cannot be read. Save a real "
              "matrix, either full or sparse.",
              {quoted_word(value)}));
    }
    is_sparse = mentions("sparse");
    return is_octave_ = true;
  }
  auto* size = key == "rows"      ? &rows
               : key == "columns" ? &columns
               : key == "nnz"     ? &entries
                                  : nullptr;
  if (!size || !is_octave_ || has_rows_) return false;
  *size = number_in(value).value;
  return true;
}

Declarations::Kind Declarations::read_printed(const Words& words, const LineReader& lines) {
  if (is_in_dftb_heading_) {
    if (words.size() != 3) return Kind::declaration;
    if (words[0] == "F") lines.refuse(complex_entries());
    rows = columns = number_in(words[1]).value;
    return Kind::declaration;
  }
  if (words.size() == 2 && words[1] == "=") {
    begin_matrix(words[0], lines);
    return Kind::declaration;
  }
  if (words.size() == 2 && words[1] == "*" && number_in(words[0]).is_number) {
    if (has_rows_) begin_matrix("", lines);
    scale = number_in(words[0]).value;
    return Kind::declaration;
  }
  // "Columns 1 through 7", and later perhaps "Columns 8 and 9:" or "Column 8".
  const bool is_range = words.size() == 4 && (words[2] == "through" || words[2] == "and");
  if (!is_range && (words.size() != 2 || first_column == 0)) return Kind::other;
  first_column = number_in(words[1].substr(0, words[1].find(':'))).value;
  if (first_column != 1) return has_rows_ ? Kind::next_columns : Kind::other;
  if (has_rows_) begin_matrix("", lines);
  return Kind::declaration;
}

void Declarations::begin_matrix(std::string_view name, const LineReader& lines) {
  if (!name_.empty() && !name.empty()) {
    lines.refuse(
        say("{file}, line {line}: a second variable, \"{word}\", follows \"{first}\". Save "
            "each in a file of its own.",
            {quoted_word(name), {"first", name_}}));
  }
  if (has_rows_) {
    lines.refuse(
        say("{file}, line {line}: a second matrix begins here. Save each in a file of its own."));
  }
  name_ = name.substr(0, 40);
}

}  // namespace warpscope::matrix
