#include <array>
#include <cmath>

#include "engine/base/numbers.hpp"
#include "engine/matrix/files/reading.hpp"
#include "engine/matrix/files/real_number.hpp"
#include "engine/matrix/files/table_line.hpp"

namespace warpscope::matrix {
namespace {

// The first words of a line, up to a comment. Fortran and spreadsheets may put commas or semicolons
// between them. A comma separates only if one follows the first index, so that a decimal comma is
// never taken for a separator.
struct Words {
  std::array<std::string_view, 6> word;
  std::size_t count = 0;

  Words(std::string_view line, std::size_t expected) {
    split(line, ' ');
    if (count > 0 && word[0].find(',') != std::string_view::npos && expected > 1) split(line, ',');
  }

  void split(std::string_view line, char also) {
    const auto separates = [also](char letter) {
      // The last two are the bytes of a no-break space, which comes with text pasted from a page.
      return letter == ' ' || letter == '\t' || letter == ';' || letter == also ||
             letter == '\xC2' || letter == '\xA0';
    };
    const auto* start = line.begin();
    for (count = 0; count < word.size(); ++count) {
      start = std::find_if_not(start, line.end(), separates);
      if (start == line.end() || *start == '%') return;
      const auto* end = std::find_if(start, line.end(), separates);
      word[count] = {start, end};
      start = end;
    }
  }
};

// From the word "matrixmarket" on, in lower case. Empty for any other line.
std::string banner_in(std::string_view line) {
  const auto text = lower_case(trimmed(line));
  const auto name = text.find_first_not_of("% ");
  const bool is_banner = text.starts_with('%') && name != std::string::npos &&
                         text.substr(name).starts_with("matrixmarket");
  return is_banner ? text.substr(name) : "";
}

class MatrixMarketReader {
 public:
  MatrixMarketReader(LineReader lines, const Job& job, Account& account)
      : lines_(std::move(lines)), job_(job), account_(account) {}

  SparseMatrix read() {
    read_banner();
    read_sizes();
    SparseMatrix matrix(shape_.rows, shape_.columns, job_.free_bytes);
    row_ = first_row_of(0);
    for (std::int64_t done = 0; done < entries_; ++done) read_entry(matrix, done);
    if (next_words(1)) {
      lines_.refuse(
          say("{file}, line {line}: there are more entries than the {count} that the "
              "size line announces.",
              {{"count", entries_}}));
    }
    account_.add(is_pattern_ ? say("Entries listed: {count}, with no values, so each is 1.",
                                   {{"count", entries_}})
                             : say("Entries listed: {count}.", {{"count", entries_}}));
    if (symmetry_ == Symmetry::symmetric) account_.add(mirrored_triangle());
    if (symmetry_ == Symmetry::skew)
      account_.add(say("The triangle that it lists was mirrored with the opposite sign."));
    return matrix;
  }

 private:
  enum class Symmetry : std::uint8_t { general, symmetric, skew };

  std::optional<Words> next_words(std::size_t expected) {
    while (const auto line = lines_.next()) {
      const Words words(*line, expected);
      if (words.count > 0) return words;
      if (line->find('%') != std::string_view::npos)
        account_.leave_out(Account::Part::comments, lines_.number());
    }
    return std::nullopt;
  }

  // A title or a comment may stand above the banner.
  std::string find_banner() {
    while (const auto line = lines_.next()) {
      if (auto banner = banner_in(*line); !banner.empty()) return banner;
      if (!trimmed(*line).empty()) account_.leave_out(Account::Part::title, lines_.number());
    }
    return "";
  }

  void read_banner() {
    const auto banner = find_banner();
    const auto [name, object, layout, field, symmetry, extra] = Words(banner, 5).word;
    const auto expect = [this](std::string_view word,
                               std::initializer_list<std::string_view> known) {
      if (std::ranges::count(known, word) > 0) return;
      lines_.refuse(
          say("{file}, line {line}: the banner has \"{word}\" where a word such as "
              "\"{example}\" belongs.",
              {quoted_word(word), {"example", std::string(*known.begin())}}));
    };
    if (field == "complex") lines_.refuse(complex_entries());
    expect(object, {"matrix"});
    expect(layout, {"coordinate", "array"});
    expect(field, {"real", "double", "integer", "unsigned-integer", "pattern"});
    expect(symmetry, {"general", "symmetric", "skew-symmetric", "hermitian"});
    is_array_ = layout == "array";
    is_pattern_ = field == "pattern";
    if (is_array_) expect(field, {"real", "double", "integer", "unsigned-integer"});
    symmetry_ = symmetry == "general"          ? Symmetry::general
                : symmetry == "skew-symmetric" ? Symmetry::skew
                                               : Symmetry::symmetric;
  }

  void read_sizes() {
    const std::size_t expected = is_array_ ? 2 : 3;
    const auto words = next_words(expected);
    if (!words) lines_.refuse(say("{file}, line {line}: the file ends before its size line."));
    expect_count(*words, expected);
    const auto rows = whole_number(words->word[0]);
    const auto columns = whole_number(words->word[1]);
    const std::vector<Argument> size{{"rows", rows}, {"columns", columns}, {"limit", longest_side}};
    if (std::min(rows, columns) < 1 || std::max(rows, columns) > longest_side) {
      lines_.refuse(
          say("{file}, line {line}: the matrix is {rows} × {columns}, and each side must "
              "be from 1 to {limit}.",
              size));
    }
    if (symmetry_ != Symmetry::general && rows != columns) {
      lines_.refuse(say(
          "{file}, line {line}: a symmetric matrix must be square, not {rows} × {columns}.", size));
    }
    shape_ = {static_cast<int>(rows), static_cast<int>(columns)};
    if (!is_array_) {
      entries_ = whole_number(words->word[2]);
    } else if (symmetry_ == Symmetry::general) {
      entries_ = rows * columns;
    } else {
      entries_ = rows * (symmetry_ == Symmetry::skew ? rows - 1 : rows + 1) / 2;
    }
    if (static_cast<double>(entries_) > most_entries) {
      lines_.refuse(
          say("{file}, line {line}: the matrix has {count} entries, and the limit is {limit}.",
              {{"count", entries_}, {"limit", most_entries}}));
    }
  }

  // The array layout lists entries column by column, and only the lower triangle if symmetric.
  int first_row_of(int column) const {
    return symmetry_ == Symmetry::general ? 0 : column + (symmetry_ == Symmetry::skew);
  }

  void read_entry(SparseMatrix& matrix, std::int64_t done) {
    const std::size_t expected = is_array_ ? 1 : is_pattern_ ? 2 : 3;
    const auto words = next_words(expected);
    if (!words) {
      lines_.refuse(say("{file}, line {line}: the file is cut off after {done} of {count} entries.",
                        {{"done", done}, {"count", entries_}}));
    }
    expect_count(*words, expected);
    if (!is_array_) {
      row_ = index(words->word[0], shape_.rows);
      column_ = index(words->word[1], shape_.columns);
    }
    store(matrix, is_pattern_ ? 1 : value_of(words->word[expected - 1]));
    if (is_array_ && ++row_ == shape_.rows) row_ = first_row_of(++column_);
  }

  void store(SparseMatrix& matrix, double value) {
    if (symmetry_ == Symmetry::skew && row_ == column_ && value != 0) {
      lines_.refuse(
          say("{file}, line {line}: a skew-symmetric matrix must have zeros on its diagonal."));
    }
    if (!std::isfinite(value)) {
      lines_.refuse(
          say("{file}, line {line}: the entry at row {row}, column {column} is not a "
              "finite number.",
              {{"row", row_ + 1}, {"column", column_ + 1}}));
    }
    matrix.add(row_, column_, value);
    if (symmetry_ == Symmetry::general || row_ == column_ || value == 0) return;
    // Either triangle will do, but with both it is unclear whether the mirror images are meant too.
    (row_ > column_ ? seen_lower_ : seen_upper_) = true;
    if (seen_lower_ && seen_upper_) {
      lines_.refuse(
          say("{file}, line {line}: a symmetric file must list only one triangle, but this one has "
              "entries in both. If it lists the whole matrix, write \"general\" in its banner."));
    }
    matrix.add(column_, row_, symmetry_ == Symmetry::skew ? -value : value);
  }

  void expect_count(const Words& words, std::size_t expected) const {
    if (words.count == expected) return;
    lines_.refuse(say("{file}, line {line}: expected {expected} numbers, and found {found}.",
                      {{"expected", expected}, {"found", words.count}}));
  }

  std::int64_t whole_number(std::string_view word) const {
    std::int64_t whole = 0;
    const auto [end, error] = std::from_chars(word.begin(), word.end(), whole);
    if (error == std::errc() && end == word.end() && whole >= 0) return whole;
    const double number = parse_number(word).value_or(-1);  // savetxt writes 3 as 3.0e+00
    if (number >= 0 && number < 1e18 && number == std::floor(number)) return std::llround(number);
    lines_.refuse(
        say("{file}, line {line}: \"{word}\" is not a count or an index.", {quoted_word(word)}));
  }

  int index(std::string_view word, int size) const {
    const auto number = whole_number(word);
    if (number >= 1 && number <= size) return static_cast<int>(number - 1);
    lines_.refuse(say("{file}, line {line}: the index {word} is outside 1 to {size}.",
                      {quoted_word(word), {"size", size}}));
  }

  double value_of(std::string_view word) const {
    if (const auto number = real_number(word)) return *number;
    lines_.refuse(word.find(',') == std::string::npos
                      ? say("{file}, line {line}: \"{word}\" is not a number.", {quoted_word(word)})
                      : say("{file}, line {line}: \"{word}\" has a comma. Matrix Market needs a "
                            "decimal point, and no thousands separators.",
                            {quoted_word(word)}));
  }

  LineReader lines_;
  const Job& job_;
  Account& account_;
  bool is_array_ = false;
  bool is_pattern_ = false;
  Symmetry symmetry_ = Symmetry::general;
  Shape shape_;
  std::int64_t entries_ = 0;
  int row_ = 0;
  int column_ = 0;
  bool seen_lower_ = false;
  bool seen_upper_ = false;
};

}  // namespace

SparseMatrix read_matrix_market(LineReader lines, const Job& job, Account& account) {
  return MatrixMarketReader(std::move(lines), job, account).read();
}

bool has_matrix_market_banner(std::string_view start_of_file) {
  while (!start_of_file.empty()) {
    const auto line = start_of_file.substr(0, start_of_file.find_first_of("\r\n"));
    if (!banner_in(line).empty()) return true;
    start_of_file.remove_prefix(std::min(line.size() + 1, start_of_file.size()));
  }
  return false;
}

}  // namespace warpscope::matrix
