#include "engine/matrix/files/table_rows.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace warpscope::matrix {
namespace {

bool is_text_cell(std::string_view cell) { return !cell.empty() && !number_in(cell).is_number; }

// Numbers that label rows or columns are whole and increasing.
bool rises_in_whole_numbers(const std::vector<double>& numbers) {
  return std::ranges::adjacent_find(numbers, std::greater_equal()) == numbers.end() &&
         std::ranges::all_of(numbers, [](double number) { return number == std::floor(number); });
}

}  // namespace

TableRows::TableRows(LineReader lines) : lines_(std::move(lines)) {
  for (std::size_t bytes = 0; sample_.size() < 200 && (bytes < 4 << 20 || sample_.size() < 8);) {
    const auto line = next_with_content();
    if (!line) break;
    bytes += sample_.emplace_back(lines_.number(), std::string(*line)).text.size();
  }
  choose_form();
  drop_headings();
}

std::optional<std::string_view> TableRows::next_with_content() {
  while (auto line = lines_.next()) {
    const auto first = line->find_first_not_of("\t;, \"");
    if (first == std::string_view::npos || line->starts_with("```")) continue;
    // A spreadsheet's error values, such as #N/A, begin with # just as comments do.
    const bool is_error = line->substr(first).starts_with("#N/A") ||
                          line->substr(first, 8).find('!') != std::string_view::npos;
    if ((line->at(first) != '#' && line->at(first) != '%') || (line->at(first) == '#' && is_error))
      return line;
  }
  return std::nullopt;
}

// Takes the form that most lines have, so that a bad line is blamed and not its neighbours.
void TableRows::choose_form() {
  std::map<RowForm, int> votes;
  int most = 0;
  for (const auto& line : sample_) {
    const auto form = form_of(line.text);
    if (form.numbers == 0) continue;
    const int count = ++votes[form];
    // A tie goes to the wider, since the other is a title or a row that was cut short.
    if (count > most || (count == most && form.numbers >= form_.numbers)) form_ = form;
    most = std::max(most, count);
  }
  if (most > 0) return;
  for (const auto& line : sample_) {
    for (const char separator : table_separators) {
      split_cells(line.text, separator, cells_);
      if (std::ranges::none_of(cells_, looks_complex)) continue;
      lines_.refuse(say("{file}, line {line}: the entries are complex, and only real matrices can "
                        "be multiplied."),
                    line.number);
    }
  }
  lines_.refuse(
      say("{file} holds no rows of numbers. Matrices are read from Matrix Market, NumPy's .npy, "
          "SciPy's .npz, and tables of numbers such as CSV."));
}

// A row of numbers with a fault must not pass for a title, and be lost.
bool TableRows::is_heading(std::string_view line) const {
  std::vector<std::string_view> cells;
  split_cells(line, form_.separator, cells);
  if (form_of(line, form_.separator) == form_) return false;
  const auto texts = std::ranges::count_if(cells, is_text_cell);
  if (cells.size() != form_.cells()) {
    // Column numbers above row labels have no cell in the corner.
    return texts > 0 || (form_.labels > 0 && cells.size() == form_.numbers);
  }
  const auto above_numbers = std::span(cells).subspan(form_.labels);
  const auto numbers =
      std::ranges::count_if(above_numbers, [](auto cell) { return number_in(cell).is_number; });
  if (numbers == std::ssize(above_numbers)) return false;
  // Or it is a title such as "Matrix 5", which happens to have as many words as a row.
  const bool starts_with_word = form_.separator == ' ' && form_.labels == 0 &&
                                is_text_cell(cells[0]) && cells[0][0] >= 'A' && cells.size() < 6;
  return numbers == 0 || starts_with_word;
}

void TableRows::drop_headings() {
  std::vector<std::string_view> header;
  std::string last_heading;
  while (is_heading(sample_.front().text) && sample_.size() > 1) {
    last_heading = std::move(sample_.front().text);
    sample_.pop_front();
  }
  split_cells(last_heading, form_.separator, header);
  has_header_ = header.size() > 1 && header.size() + 1 >= form_.numbers;
  named_columns_ = has_header_ ? header.size() : 0;
  if (sample_.size() < 2) return;

  // Columns may be named by numbers. Then it is the corner that gives the header away.
  split_cells(sample_[0].text, form_.separator, cells_);
  std::vector<std::string_view> second;
  split_cells(sample_[1].text, form_.separator, second);
  const auto first_form = form_of(sample_[0].text, form_.separator);
  const bool has_own_corner = first_form.labels == form_.labels + 1 &&
                              first_form.cells() == form_.cells() && cells_[form_.labels].empty() &&
                              edges_are_names();
  const bool has_empty_corner = form_.labels > 0 && first_form == form_ &&
                                second.size() >= form_.labels && cells_[form_.labels - 1].empty() &&
                                !second[form_.labels - 1].empty();
  const bool is_under_empty_corner = header.size() == form_.cells() && header[form_.labels].empty();
  if (!has_header_ && (has_own_corner || has_empty_corner)) {
    has_header_ = true;
    sample_.pop_front();
    if (has_own_corner) form_ = first_form;
  } else if (is_under_empty_corner) {
    form_ = {form_.separator, form_.labels + 1, form_.numbers - 1};
  }
}

// Whether the first row and column look like labels. If not, the empty corner is a missing entry.
bool TableRows::edges_are_names() const {
  const auto rows = first_rows();
  const std::vector top(rows[0].begin() + 1, rows[0].end());
  std::vector<double> side;
  for (const auto& row : std::span(rows).subspan(1)) side.push_back(row[0]);
  const auto common = std::min(std::ssize(top), std::ssize(side));
  return (rises_in_whole_numbers(top) && rises_in_whole_numbers(side)) ||
         (common > 1 && std::equal(top.begin(), top.begin() + common, side.begin()));
}

std::vector<std::vector<double>> TableRows::first_rows() const {
  std::vector<std::vector<double>> rows;
  std::vector<std::string_view> cells;
  for (const auto& line : sample_) {
    split_cells(line.text, form_.separator, cells);
    cells.resize(form_.cells());
    auto& row = rows.emplace_back();
    for (const auto cell : std::span(cells).subspan(form_.labels))
      row.push_back(number_in(cell).value);
  }
  return rows;
}

const std::vector<double>* TableRows::next() {
  if (!sample_.empty()) {
    line_ = sample_.front().number;
    read_row(sample_.front().text);
    sample_.pop_front();
  } else if (const auto line = next_with_content()) {
    line_ = lines_.number();
    read_row(*line);
  } else {
    check_marks();
    return nullptr;
  }
  return &row_;
}

void TableRows::read_row(std::string_view line) {
  split_cells(line, form_.separator, cells_);
  row_.clear();
  while (cells_.size() > form_.cells() && cells_.size() <= named_columns_ && is_word(cells_.back()))
    cells_.pop_back();
  for (auto column = form_.labels; column < cells_.size(); ++column) {
    const auto number = number_in(cells_[column]);
    if (!number.is_number || !std::isfinite(number.value)) refuse_cell(column);
    auto& first = first_with_mark_.at(static_cast<std::size_t>(number.mark));
    if (!first) first = Line{line_, std::string(cells_[column])};
    row_.push_back(number.value);
  }
  if (row_.size() == form_.numbers) return;
  refuse(say(
      "{file}, line {line}: expected {expected} numbers, as in the other rows, and found {found}.",
      {{"expected", form_.numbers}, {"found", row_.size()}}));
}

void TableRows::refuse_cell(std::size_t column) const {
  const auto cell = cells_[column];
  const std::vector<Argument> place{quoted_word(cell), {"column", column + 1}};
  if (cell.empty())
    refuse(
        say("{file}, line {line}: the cell in column {column} is empty. Write 0 if that is meant.",
            place));
  if (looks_complex(cell))
    refuse(say(
        "{file}, line {line}: the entries are complex, and only real matrices can be multiplied."));
  refuse(say("{file}, line {line}: \"{word}\" in column {column} is not a finite number.", place));
}

// Refuses mixed or ambiguous decimal marks. With semicolons between cells, a comma is decimal.
void TableRows::check_marks() {
  const auto& [none, point, comma, doubtful] = first_with_mark_;
  if (const auto& any_comma = comma ? comma : doubtful; point && any_comma) {
    lines_.refuse(
        say("{file}, line {line}: \"{word}\" has a comma, and other numbers have a decimal point. "
            "Save the table with one kind of decimal mark, and no thousands separators.",
            {quoted_word(any_comma->text)}),
        any_comma->number);
  }
  if (doubtful && !comma && form_.separator != ';') {
    lines_.refuse(say("{file}, line {line}: \"{word}\" is ambiguous: the comma may be a decimal "
                      "mark or a thousands separator. Save the table with a decimal point, and no "
                      "thousands separators.",
                      {quoted_word(doubtful->text)}),
                  doubtful->number);
  }
}

}  // namespace warpscope::matrix
