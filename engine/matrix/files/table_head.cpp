#include "engine/matrix/files/table_head.hpp"

#include <algorithm>
#include <cmath>

namespace warpscope::matrix {
namespace {

using Cells = std::vector<std::string_view>;

Cells cells_of(std::string_view line, char separator) {
  Cells cells;
  split_cells(line, separator, cells);
  return cells;
}

bool is_number_cell(std::string_view cell) { return number_in(cell).is_number; }
bool is_text_cell(std::string_view cell) { return !cell.empty() && !is_number_cell(cell); }

[[noreturn]] void refuse_without_numbers(const FirstLines& lines, const LineReader& file) {
  for (const auto& line : lines) {
    for (const char separator : table_separators) {
      if (std::ranges::any_of(cells_of(line.text, separator), looks_complex))
        file.refuse(complex_entries(), line.number);
    }
  }
  file.refuse(say("{file} holds no rows of numbers. Save a table of plain numbers, such as CSV."));
}

// Takes the form that most lines have, so that a bad line is blamed and not its neighbours.
RowForm common_form(const FirstLines& lines, const LineReader& file) {
  std::map<RowForm, int> votes;
  RowForm common;
  int most = 0;
  for (const auto& line : lines) {
    const auto form = form_of(line.text);
    if (form.numbers == 0) continue;
    const int count = ++votes[form];
    // A tie goes to the wider, since the other is a title or a row that was cut short.
    if (count > most || (count == most && form.numbers >= common.numbers)) common = form;
    most = std::max(most, count);
  }
  if (most == 0) refuse_without_numbers(lines, file);
  return common;
}

// Three rows in a row that grow or shrink by one number. It shows among the first few lines.
void refuse_a_triangle(const FirstLines& lines, char separator, const LineReader& file) {
  std::vector<RowForm> forms;
  for (std::size_t index = 0; index < std::min<std::size_t>(lines.size(), 12); ++index) {
    forms.push_back(form_of(lines[index].text, separator));
    if (index < 2) continue;
    const auto three = std::span(forms).last(3);
    const auto [narrow, wide] = std::minmax(three[0].numbers, three[2].numbers);
    if (narrow == 0 || wide != narrow + 2 || three[1].numbers != narrow + 1 ||
        std::ranges::count(three, three[0].labels, &RowForm::labels) < 3)
      continue;
    file.refuse(say("{file}, line {line}: the rows from here on are a printed triangle, each a "
                    "number longer or shorter than the last. Save the whole matrix, or list the "
                    "triangle as row, column and value and use --table triangle."),
                lines[index - 2].number);
  }
}

// A row of numbers with a fault must not pass for a title, and be lost.
bool is_heading(std::string_view line, const RowForm& form) {
  const auto cells = cells_of(line, form.separator);
  const auto own = form_of(line, form.separator);
  if (own == form) return false;
  if (cells.size() != form.cells()) {
    const bool is_labelled_row = form.labels > 0 && own.labels == form.labels && own.numbers > 1 &&
                                 2 * own.numbers > form.numbers;
    // Column numbers above row labels have no cell in the corner.
    return !is_labelled_row && (std::ranges::any_of(cells, is_text_cell) ||
                                (form.labels > 0 && cells.size() == form.numbers));
  }
  const auto above_numbers = std::span(cells).subspan(form.labels);
  const auto numbers = std::ranges::count_if(above_numbers, is_number_cell);
  if (numbers == std::ssize(above_numbers) || std::ranges::any_of(above_numbers, is_missing_value))
    return false;
  // Or it is a title such as "Matrix 5", which happens to have as many words as a row.
  return numbers == 0 ||
         (form.separator == ' ' && form.labels == 0 && is_word(cells[0]) && cells.size() < 6);
}

// Whether the first row and column are numbers that name the columns and rows. If not, the corner
// is a missing entry.
bool has_numbered_edges(const FirstLines& lines, const RowForm& form) {
  const auto own = form_of(lines[0].text, form.separator);
  if (own.labels != form.labels + 1 || own.cells() != form.cells() || own.numbers == 0)
    return false;
  const auto cells = cells_of(lines[0].text, form.separator);
  std::vector<double> top;
  for (const auto cell : std::span(cells).subspan(own.labels, own.numbers))
    top.push_back(number_in(cell).value);
  auto side = column_of(lines, form.separator, form.labels);
  side.erase(side.begin());
  const auto common = std::min(std::ssize(top), std::ssize(side));
  const bool are_alike = common > 1 && std::equal(top.begin(), top.begin() + common, side.begin());
  const bool rise = rises_in_whole_numbers(top) && rises_in_whole_numbers(side);
  const auto corner = cells[form.labels];
  if (corner.empty()) return rise || are_alike;
  return is_word(corner) && !is_missing_value(corner) && rise &&
         (are_alike || (counts_up(top) && counts_up(side)));
}

// Whether the first line differs from the labelled rows below it only by having no label.
bool has_empty_corner(const FirstLines& lines, const RowForm& form) {
  if (form.labels == 0 || form_of(lines[0].text, form.separator) != form) return false;
  const auto second = cells_of(lines[1].text, form.separator);
  return second.size() >= form.labels && !second[form.labels - 1].empty() &&
         cells_of(lines[0].text, form.separator)[form.labels - 1].empty();
}

// The header's cell above each cell of the rows. R and pandas write none above the row labels.
std::vector<std::string> names_in(std::string_view header, const FirstLines& rows,
                                  const RowForm& form) {
  auto cells = cells_of(header, form.separator);
  // A unit, as in "x (nm)", names no column. R's "[,1]" does.
  std::erase_if(cells, [&](std::string_view cell) {
    return form.separator == ' ' && cell.find_first_of("([") == 0 && !cell.starts_with("[,");
  });
  const auto in_row = cells_of(rows[0].text, form.separator).size();
  const bool lacks_corner = cells.size() + 1 == form.cells() &&
                            (form.labels > 0 || counts_up(column_of(rows, form.separator, 0)));
  if (lacks_corner) cells.insert(cells.begin(), "");
  // Between blanks, a title or a name of two words would shift the names.
  const bool lines_up =
      form.separator == ' ' ? cells.size() == in_row : cells.size() >= form.cells();
  return lines_up ? std::vector<std::string>(cells.begin(), cells.end())
                  : std::vector<std::string>();
}

// Where several lines line up with the columns, as names and units do, they are read together.
void read_headings(const FirstLines& headings, const FirstLines& rows, TableHead& head,
                   Account& account) {
  bool has_warned = false;
  for (const auto& heading : headings) {
    auto names = names_in(heading.text, rows, head.form);
    if (head.form.separator == ' ' && &heading != &headings.back()) names.clear();
    account.leave_out(names.empty() ? Account::Part::title : Account::Part::header, heading.number);
    head.names.resize(std::max(head.names.size(), names.size()));
    for (std::size_t column = 0; column < names.size(); ++column)
      head.names[column] = std::string(trimmed(head.names[column] + ' ' + names[column]));

    const auto cells = cells_of(heading.text, head.form.separator);
    const std::size_t numbers = std::ranges::count_if(cells, is_number_cell);
    if (has_warned || 2 * numbers < head.form.numbers || 2 * numbers < cells.size() ||
        numbers == cells.size())
      continue;
    account.warn(
        say("Line {line} of {file} was left out, but it may be a damaged row. If it is a "
            "title, begin it with #.",
            {line_number(heading.number)}));
    has_warned = true;
  }
}

}  // namespace

TableHead take_head(FirstLines& lines, const LineReader& file, Account& account) {
  TableHead head{common_form(lines, file)};
  auto& form = head.form;
  refuse_a_triangle(lines, form.separator, file);
  FirstLines headings;
  while (lines.size() > 1 && is_heading(lines[0].text, form) && !has_numbered_edges(lines, form)) {
    headings.push_back(std::move(lines[0]));
    lines.pop_front();
  }
  read_headings(headings, lines, head, account);
  const auto last = headings.empty() ? std::string_view() : trimmed(headings.back().text);
  const auto header = cells_of(headings.empty() ? last : headings.back().text, form.separator);
  head.has_header = header.size() > 1 && header.size() + 1 >= form.numbers;
  head.named_columns = head.has_header ? header.size() : 0;
  if (head.names.empty()) head.names = names_in(lines[0].comment_above, lines, form);
  if (lines.size() < 2) return head;

  const bool is_numbered = !head.has_header && has_numbered_edges(lines, form);
  if (is_numbered || (!head.has_header && has_empty_corner(lines, form))) {
    account.leave_out(Account::Part::header, lines[0].number);
    lines.pop_front();
    head.has_header = true;
  }
  const bool is_under_empty_corner = header.size() == form.cells() && header[form.labels].empty();
  // R quotes the names of the columns and of the rows, and none of the numbers.
  const auto row = trimmed(lines[0].text);
  const bool has_quoted_names = head.has_header && header.size() + 1 == form.cells() &&
                                form.labels == 0 && last.starts_with('"') && row.starts_with('"') &&
                                !row.ends_with('"');
  if (is_numbered || is_under_empty_corner || has_quoted_names) {
    form = {form.separator, form.labels + 1, form.numbers - 1};
    if (has_quoted_names) head.names = names_in(last, lines, form);
  }
  return head;
}

std::vector<double> column_of(const FirstLines& lines, char separator, std::size_t column) {
  std::vector<double> numbers;
  Cells cells;
  for (const auto& line : lines) {
    split_cells(line.text, separator, cells);
    const auto number = column < cells.size() ? number_in(cells[column]) : CellNumber();
    numbers.push_back(number.is_number ? number.value : NAN);
  }
  return numbers;
}

bool counts_up(std::span<const double> numbers) {
  return numbers.size() >= 2 && (numbers[0] == 0 || numbers[0] == 1) &&
         std::ranges::adjacent_find(
             numbers, [](double one, double next) { return next != one + 1; }) == numbers.end();
}

bool rises_in_whole_numbers(std::span<const double> numbers) {
  return std::ranges::adjacent_find(numbers, std::greater_equal()) == numbers.end() &&
         std::ranges::all_of(numbers, [](double number) { return number == std::floor(number); });
}

}  // namespace warpscope::matrix
