#include "engine/matrix/files/table_rows.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace warpscope::matrix {
namespace {

// A spreadsheet's error values, such as #N/A, begin with # just as comments do.
bool is_comment(std::string_view text) {
  return text.starts_with('%') || text.starts_with(">>") ||
         (text.starts_with('#') && !text.starts_with("#N/A") &&
          text.substr(0, 8).find('!') == std::string_view::npos);
}

bool is_total(std::string_view label) {
  if (label.size() > 12 || !is_word(label)) return false;
  const auto word = lower_case(label);
  return word == "total" || word == "totals" || word == "grand total" || word == "sum";
}

// The words of "pos_x" and "posX" are "pos" and "x".
bool has_word(std::string_view name, std::initializer_list<std::string_view> words) {
  const auto is_small = [](char letter) { return letter >= 'a' && letter <= 'z'; };
  std::string spaced;
  for (const char letter : name) {
    const bool is_capital = letter >= 'A' && letter <= 'Z';
    if (is_capital && !spaced.empty() && is_small(spaced.back())) spaced += ' ';
    spaced += is_capital || is_small(letter) ? letter : ' ';
  }
  spaced = lower_case(spaced);
  std::vector<std::string_view> parts;
  split_cells(spaced, ' ', parts);
  return std::ranges::find_first_of(parts, words) != parts.end();
}

}  // namespace

TableRows::TableRows(LineReader lines, Account& account, bool has_frames)
    : lines_(std::move(lines)), account_(account), has_frames_(has_frames) {
  read_first_lines();
  if (declared_.scale != 1) {
    account_.add(say("Every number was multiplied by the common scale factor, {factor}.",
                     {{"factor", declared_.scale}}));
  }
}

void TableRows::read_first_lines() {
  for (std::size_t bytes = 0;
       first_lines_.size() < 200 && (bytes < 4 << 20 || first_lines_.size() < 8);) {
    const auto line = next_with_content();
    if (!line) break;
    bytes += first_lines_.emplace_back(lines_.number(), std::string(*line), comment_).text.size();
  }
  head_ = take_head(first_lines_, lines_, account_);
  line_ = first_lines_.front().number;
  columns_.resize(head_.form.numbers);
  std::iota(columns_.begin(), columns_.end(), head_.form.labels);
}

void TableRows::read_next_columns() {
  goes_on_ = false;
  read_first_lines();
}

void TableRows::require_end() const {
  if (!goes_on_) return;
  refuse(say("{file}, line {line}: more columns begin here. Save each row on one line."));
}

std::optional<std::string_view> TableRows::next_with_content() {
  comment_.clear();
  while (const auto line = goes_on_ ? std::nullopt : lines_.next()) {
    const auto first = line->find_first_not_of("\t;, \"");
    if (first == std::string_view::npos || line->starts_with("```")) continue;
    const auto kind = declared_.read(*line, lines_);
    goes_on_ = kind == Declarations::Kind::next_columns || (has_frames_ && is_count(*line));
    if (kind != Declarations::Kind::other) {
      account_.leave_out(Account::Part::header, lines_.number());
    } else if (is_comment(line->substr(first))) {
      account_.leave_out(Account::Part::comments, lines_.number());
      comment_ = line->substr(first + 1);
    } else if (!goes_on_) {
      return line;
    }
  }
  return std::nullopt;
}

void TableRows::select(std::vector<std::size_t> columns) {
  columns_ = std::move(columns);
  is_selected_ = true;
}

std::optional<std::size_t> TableRows::column_named(
    std::initializer_list<std::string_view> words) const {
  std::vector<std::size_t> exact;
  std::vector<std::size_t> partial;
  for (std::size_t column = 0; column < head_.names.size(); ++column) {
    const auto& name = head_.names[column];
    if (std::ranges::count(words, lower_case(name)) > 0) exact.push_back(column);
    if (has_word(name, words)) partial.push_back(column);
  }
  const auto& found = exact.empty() ? partial : exact;
  return found.size() == 1 ? std::optional(found[0]) : std::nullopt;
}

std::optional<std::size_t> TableRows::index_column() const {
  const auto column = column_named({"id", "index", "idx", "unnamed"});
  return column && rises_in_whole_numbers(first_values(*column)) ? column : std::nullopt;
}

std::string TableRows::names_of(std::span<const std::size_t> columns) const {
  constexpr std::size_t most = 6;
  std::vector<std::string> names;
  for (const auto column : columns.first(std::min(columns.size(), most))) {
    const bool is_named = column < head_.names.size() && is_word(head_.names[column]);
    names.push_back(is_named ? '"' + to_string(quoted_word(head_.names[column]).value) + '"'
                             : std::to_string(column + 1));
  }
  if (columns.size() > most) names.emplace_back("…");
  return listed(names);
}

std::vector<double> TableRows::first_values(std::size_t column) const {
  return column_of(first_lines_, head_.form.separator, column);
}

bool TableRows::begins_like_a_header() const {
  if (head_.has_header || first_lines_.size() < 2) return false;
  std::vector<std::string_view> cells;
  split_cells(first_lines_[0].text, head_.form.separator, cells);
  for (std::size_t place = head_.form.labels; place < cells.size(); ++place) {
    if (cells[place] != std::to_string(place - head_.form.labels)) return false;
  }
  split_cells(first_lines_[1].text, head_.form.separator, cells);
  return columns_.size() > 1 && std::ranges::all_of(columns_, [&](std::size_t column) {
           return column < cells.size() && number_in(cells[column]).mark != CellNumber::Mark::none;
         });
}

Text header_doubt(std::int64_t line) {
  return say(
      "Line {line} of {file} was read as numbers, but it counts from 0, as the header that "
      "pandas writes does. If it is a header, delete it.",
      {line_number(line)});
}

Text index_doubt() {
  return say(
      "The first column of {file} was read as data, but it counts the rows. To leave it out, "
      "name it \"id\" in a header.");
}

const std::vector<double>* TableRows::next() {
  if (!first_lines_.empty()) {
    line_ = first_lines_.front().number;
    if (rows_read_ == 0) account_for_columns();
    note_comment_above(first_lines_.front().comment_above);
    read_row(first_lines_.front().text);
    first_lines_.pop_front();
  } else if (const auto line = next_with_content()) {
    line_ = lines_.number();
    note_comment_above(comment_);
    read_row(*line);
  } else if (goes_on_ && !has_frames_) {
    line_ = lines_.number();
    return nullptr;
  } else {
    if (goes_on_) line_ = lines_.number();
    check_size();
    check_marks();
    return nullptr;
  }
  ++rows_read_;
  return &row_;
}

// Scripts save several tables in one file with a comment above each.
void TableRows::note_comment_above(const std::string& comment) {
  if (comment.empty()) return;
  if (std::exchange(is_under_comment_, rows_read_ == 0)) {
    account_.warn(
        say("A second table may begin at line {line} of {file}, below a comment. All the rows were "
            "read as one table.",
            {line_number(line_)}));
  }
}

void TableRows::account_for_columns() {
  split_cells(first_lines_.front().text, head_.form.separator, cells_);
  cells_.resize(std::max(cells_.size(), head_.names.size()));
  std::vector<bool> is_used(cells_.size());
  for (const auto column : columns_) {
    if (column < is_used.size()) is_used[column] = true;
  }
  std::vector<std::size_t> unused;
  bool holds_data = false;
  for (std::size_t column = 0; column < cells_.size(); ++column) {
    if (is_used[column]) continue;
    unused.push_back(column);
    // A column of text or of missing values makes labels of all the columns before it.
    const auto number = number_in(cells_[column]);
    holds_data |= column < head_.form.labels &&
                  (is_missing_value(cells_[column]) ||
                   (number.is_number && (column > 0 || number.mark != CellNumber::Mark::none)));
  }
  if (unused.empty()) return;
  const std::vector<Argument> names{{"columns", names_of(unused)}};
  account_.leave_out(unused.size() > 1                 ? say("columns {columns}", names)
                     : unused[0] == 0 && !is_selected_ ? say("row labels")
                                                       : say("column {columns}", names));
  if (holds_data && !is_selected_) {
    account_.warn(
        say("Everything before column {column} of {file} was left out as row labels, but "
            "it has numbers or missing values in it.",
            {{"column", head_.form.labels + 1}}));
  }
}

void TableRows::read_row(std::string_view line) {
  const auto& form = head_.form;
  split_cells(line, form.separator, cells_);
  // Between blanks a cell that is missing shifts the others, so there the count always matters.
  if (is_selected_ && form.separator != ' ' && cells_.size() <= head_.names.size())
    cells_.resize(std::max(form.cells(), std::ranges::max(columns_) + 1));
  while (cells_.size() > form.cells() && (cells_.size() <= head_.named_columns || has_frames_) &&
         is_word(cells_.back()))
    cells_.pop_back();
  row_.clear();
  if (!has_total_ && !cells_.empty() && is_total(cells_[0])) {
    has_total_ = true;
    account_.warn(
        say("Line {line} of {file} was read as data, but its label says that it is a total. If it "
            "is, delete it.",
            {line_number(line_)}));
  }
  for (const auto column : columns_) {
    if (column >= cells_.size()) break;
    const auto number = number_in(cells_[column]);
    row_.push_back(number.value * declared_.scale);
    if (!number.is_number || !std::isfinite(row_.back())) refuse_cell(column);
    auto& first = first_with_mark_.at(static_cast<std::size_t>(number.mark));
    if (!first) first = TableLine{line_, std::string(cells_[column])};
  }
  if (row_.size() == columns_.size() && cells_.size() == form.cells()) return;
  for (auto column = form.cells(); column < cells_.size(); ++column) {
    if (!number_in(cells_[column]).is_number) refuse_cell(column);
  }
  const auto labels = std::min(form.labels, std::ranges::min(columns_));
  refuse(say(
      "{file}, line {line}: expected {expected} numbers, as in the other rows, and found {found}.",
      {{"expected", std::max(form.cells(), std::ranges::max(columns_) + 1) - labels},
       {"found", cells_.size() - std::min(labels, cells_.size())}}));
}

void TableRows::refuse_cell(std::size_t column) const {
  const auto cell = cells_[column];
  const std::vector<Argument> place{quoted_word(cell), {"column", column + 1}};
  if (cell.empty())
    refuse(
        say("{file}, line {line}: the cell in column {column} is empty. Write 0 if that is meant.",
            place));
  if (looks_complex(cell)) refuse(complex_entries());
  refuse(say("{file}, line {line}: \"{word}\" in column {column} is not a finite number.", place));
}

void TableRows::check_size() const {
  const double rows = declared_.is_sparse ? declared_.entries : declared_.rows;
  const double columns = declared_.is_sparse ? 3 : declared_.columns;
  if (rows < 0 || (rows == rows_read_ && columns == static_cast<double>(head_.form.numbers)))
    return;
  refuse(
      say("{file}, line {line}: the table ends here with {found} rows of {width} numbers, but "
          "its header announces {rows} rows of {columns}.",
          {{"found", rows_read_},
           {"width", head_.form.numbers},
           {"rows", rows},
           {"columns", columns}}));
}

// Refuses mixed or ambiguous decimal marks. With semicolons between cells, a comma is decimal.
void TableRows::check_marks() {
  const auto& [none, point, comma, doubtful_comma, doubtful_point] = first_with_mark_;
  const char separator = head_.form.separator;
  if (const auto& any_comma = comma ? comma : doubtful_comma;
      (point || doubtful_point) && any_comma) {
    lines_.refuse(
        say("{file}, line {line}: \"{word}\" has a comma, and other numbers have a decimal point. "
            "Save the table with one kind of decimal mark, and no thousands separators.",
            {quoted_word(any_comma->text)}),
        any_comma->number);
  }
  if (doubtful_comma && !comma && separator != ';') {
    lines_.refuse(say("{file}, line {line}: \"{word}\" is ambiguous: the comma may be a decimal "
                      "mark or a thousands separator. Save the table with a decimal point, and no "
                      "thousands separators.",
                      {quoted_word(doubtful_comma->text)}),
                  doubtful_comma->number);
  }
  // Spreadsheets that put points between thousands save with semicolons, and copy with tabs.
  if (doubtful_point && !point && (separator == ';' || (separator == '\t' && none))) {
    account_.warn(
        say("\"{word}\" on line {line} of {file} was read with a decimal point, but every "
            "point in the file may mark thousands. If so, save it without them.",
            {quoted_word(doubtful_point->text), line_number(doubtful_point->number)}));
  }
}

}  // namespace warpscope::matrix
