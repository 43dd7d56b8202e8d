#include "engine/matrix/matrix_market.hpp"

#include <array>
#include <charconv>
#include <cmath>

#include "engine/core/numbers.hpp"
#include "engine/matrix/line_reader.hpp"
#include "engine/matrix/tile_collector.hpp"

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

Argument quoted_word(std::string_view word) { return {"word", std::string(word.substr(0, 40))}; }

class MatrixMarketReader {
 public:
  MatrixMarketReader(std::istream& input, const std::string& file_name, const Job& job)
      : lines_(input, file_name, job), job_(job) {}

  Matrix read(int tile) {
    read_banner();
    read_sizes(tile);
    TileCollector tiles(shape_, job_);
    row_ = first_row_of(0);
    for (std::int64_t done = 0; done < entries_; ++done) read_entry(tiles, done);
    if (next_words(1)) {
      lines_.refuse(
          say("{file}, line {line}: there are more entries than the {count} that the "
              "size line announces.",
              {{"count", entries_}}));
    }
    return std::move(tiles).finish();
  }

 private:
  enum class Symmetry : std::uint8_t { general, symmetric, skew };

  std::optional<Words> next_words(std::size_t expected) {
    while (const auto line = lines_.next()) {
      const Words words(*line, expected);
      if (words.count > 0) return words;
    }
    return std::nullopt;
  }

  // A title or a comment may stand above the banner.
  std::string find_banner() {
    constexpr int lines_searched = 100;
    for (int count = 0; count < lines_searched; ++count) {
      const auto line = lines_.next();
      if (!line && count == 0) lines_.refuse(say("{file} is empty."));
      if (!line) break;
      if (line->starts_with("\xFF\xFE") || line->starts_with("\xFE\xFF")) {
        lines_.refuse(say("{file} is in UTF-16. Save it as UTF-8 or ASCII."));
      }
      auto text = lower_case(trimmed(*line));
      const auto name = text.find_first_not_of("% ");
      if (name != std::string::npos && text.starts_with('%') &&
          text.substr(name).starts_with("matrixmarket")) {
        return text.substr(name);
      }
    }
    lines_.refuse(
        say("{file}, line 1: this is not a Matrix Market file, which begins with "
            "\"%%MatrixMarket matrix\"."));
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
    if (field == "complex") {
      lines_.refuse(
          say("{file}, line {line}: the entries are complex, and only real matrices can "
              "be multiplied."));
    }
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

  void read_sizes(int tile) {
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
    shape_ = {static_cast<int>(rows), static_cast<int>(columns), tile};
    if (!is_array_) {
      entries_ = whole_number(words->word[2]);
    } else if (symmetry_ == Symmetry::general) {
      entries_ = rows * columns;
    } else {
      entries_ = rows * (symmetry_ == Symmetry::skew ? rows - 1 : rows + 1) / 2;
    }
  }

  // An array goes down each column, and of a symmetric matrix holds the lower triangle.
  int first_row_of(int column) const {
    return symmetry_ == Symmetry::general ? 0 : column + (symmetry_ == Symmetry::skew);
  }

  void read_entry(TileCollector& tiles, std::int64_t done) {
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
    store(tiles, is_pattern_ ? 1 : real_number(words->word[expected - 1]));
    if (is_array_ && ++row_ == shape_.rows) row_ = first_row_of(++column_);
  }

  void store(TileCollector& tiles, double value) {
    if (symmetry_ == Symmetry::skew && row_ == column_ && value != 0) {
      lines_.refuse(say("{file}, line {line}: a skew-symmetric matrix has zeros on its diagonal."));
    }
    if (!std::isfinite(tiles.add(row_, column_, value))) {
      lines_.refuse(
          say("{file}, line {line}: the entry at row {row}, column {column} is not a "
              "finite number.",
              {{"row", row_ + 1}, {"column", column_ + 1}}));
    }
    if (symmetry_ == Symmetry::general || row_ == column_ || value == 0) return;
    // Either triangle will do, but with both it is unclear whether the mirror images are meant too.
    (row_ > column_ ? seen_lower_ : seen_upper_) = true;
    if (seen_lower_ && seen_upper_) {
      lines_.refuse(
          say("{file}, line {line}: a symmetric file holds one triangle, and this one has "
              "entries in both. If it lists the whole matrix, call it \"general\"."));
    }
    tiles.add(column_, row_, symmetry_ == Symmetry::skew ? -value : value);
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

  double real_number(std::string_view word) const {
    double number = 0;
    const auto quick = std::from_chars(word.begin(), word.end(), number);
    if (quick.ec == std::errc() && quick.ptr == word.end()) return number;

    // Fortran writes 1.5D-03, and drops the letter from an exponent of three digits.
    auto text = lower_case(word.substr(word.starts_with('+')));
    std::ranges::replace(text, 'd', 'e');
    const auto sign = text.find_last_of("+-");
    if (sign != std::string::npos && sign > 0 && sign + 4 == text.size() && text[sign - 1] != 'e') {
      text.insert(sign, "e");
    }
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (end == text.data() + text.size() && error != std::errc::invalid_argument) {
      if (error == std::errc()) return number;
      return text.find("e-") == std::string::npos ? HUGE_VAL : 0;
    }
    lines_.refuse(text.find(',') == std::string::npos
                      ? say("{file}, line {line}: \"{word}\" is not a number.", {quoted_word(word)})
                      : say("{file}, line {line}: \"{word}\" has a comma. Matrix Market takes a "
                            "decimal point, and no mark between thousands.",
                            {quoted_word(word)}));
  }

  LineReader lines_;
  const Job& job_;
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

Matrix read_matrix_market(std::istream& input, const std::string& file_name, int tile,
                          const Job& job) {
  return MatrixMarketReader(input, file_name, job).read(tile);
}

}  // namespace warpscope::matrix
