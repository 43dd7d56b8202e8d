#include "engine/matrix/files/table_line.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <span>

#include "engine/matrix/files/real_number.hpp"

namespace warpscope::matrix {
namespace {

constexpr std::string_view no_break_space = "\xC2\xA0";
constexpr auto nowhere = std::string_view::npos;

// The length of the blank that the text starts with.
std::size_t blank_at(std::string_view text, char separator) {
  if (text.empty() || (text[0] == '\t' && separator == '\t')) return 0;
  if (text[0] == ' ' || text[0] == '\t') return 1;
  return text.starts_with(no_break_space) ? no_break_space.size() : 0;
}

std::size_t end_of_cell(std::string_view text, char separator) {
  if (separator != ' ') return std::min(text.find(separator), text.size());
  std::size_t end = 0;
  while (end < text.size() &&
         ((text[end] > ' ' && text[end] <= '~') || blank_at(text.substr(end), ' ') == 0))
    ++end;
  return end;
}

std::string_view without_blanks(std::string_view cell) {
  while (const auto blank = blank_at(cell, ' ')) cell.remove_prefix(blank);
  while (cell.ends_with(' ') || cell.ends_with('\t') || cell.ends_with(no_break_space)) {
    cell.remove_suffix(cell.ends_with(no_break_space) ? no_break_space.size() : 1);
  }
  return cell;
}

// Two quotes in a row stand for one.
std::size_t closing_quote(std::string_view text) {
  auto quote = text.find('"', 1);
  while (quote != nowhere && text.substr(quote).starts_with("\"\""))
    quote = text.find('"', quote + 2);
  return quote;
}

// Such as 1,234 or -12,345,678.
bool is_in_thousands(std::string_view whole, char mark) {
  if (whole.starts_with('-') || whole.starts_with('+')) whole.remove_prefix(1);
  if (whole.size() < 5 || whole.size() % 4 == 0 || whole.starts_with('0')) return false;
  for (std::size_t left = whole.size(); const char letter : whole) {
    if (left-- % 4 == 0 ? letter != mark : letter < '0' || letter > '9') return false;
  }
  return true;
}

// French spreadsheets put no-break spaces between thousands.
std::optional<std::string> without_thousands_spaces(std::string text) {
  for (const std::string_view space : {no_break_space, std::string_view("\u202F")}) {
    for (auto place = text.find(space); place != nowhere; place = text.find(space, place))
      text.replace(place, space.size(), " ");
  }
  if (!is_in_thousands(text.substr(0, text.find_first_of(",.")), ' ')) return std::nullopt;
  std::erase(text, ' ');
  return text;
}

CellNumber number_with_marks(std::string_view cell) {
  using Mark = CellNumber::Mark;
  std::string text(cell);
  if (const auto joined = without_thousands_spaces(text)) return number_in(*joined);
  const auto last = text.find_last_of(",.");
  if (last == nowhere) return {};
  Mark mark = text[last] == ',' ? Mark::comma : Mark::point;
  const char other = text[last] == ',' ? '.' : ',';
  if (text.find(text[last]) != last) {  // a mark that comes twice stands between thousands
    if (!is_in_thousands(text, text[last])) return {};
    mark = other == ',' ? Mark::comma : Mark::point;
    std::erase(text, char{text[last]});
  } else if (text.find(other) != nowhere) {
    if (!is_in_thousands(cell.substr(0, last), other)) return {};
    std::erase(text, other);
  } else if (is_in_thousands(text, ',')) {
    mark = Mark::doubtful_comma;
  }
  std::ranges::replace(text, ',', '.');
  const auto number = real_number(text);
  return {number.has_value(), mark, number.value_or(0)};
}

// A label that is made of numbers means that the line was cut in the wrong places.
bool is_several_numbers(std::string_view cell) {
  return cell.find_first_of(table_separators) != nowhere && is_all_numbers(cell);
}

RowForm form_of_cells(const std::vector<std::string_view>& cells, char separator) {
  auto end = cells.size();
  while (end > 0 && is_word(cells[end - 1])) --end;
  auto labels = end;
  while (labels > 0 && number_in(cells[labels - 1]).is_number) --labels;
  return {separator, labels, end - labels};
}

}  // namespace

void split_cells(std::string_view line, char separator, std::vector<std::string_view>& cells) {
  cells.clear();
  while (!line.empty()) {
    while (const auto blank = blank_at(line, separator)) line.remove_prefix(blank);
    const auto quote = line.starts_with('"') ? closing_quote(line) : nowhere;
    const auto start = quote == nowhere ? 0 : quote;
    const auto end = start + end_of_cell(line.substr(start), separator);
    auto cell = without_blanks(line.substr(0, end));
    if (quote != nowhere && quote + 1 == cell.size())
      cell = without_blanks(cell.substr(1, quote - 1));
    cells.push_back(cell);
    line.remove_prefix(separator == ' ' ? end : std::min(end + 1, line.size()));
  }
  while (!cells.empty() && cells.back().empty()) cells.pop_back();
}

CellNumber number_in(std::string_view cell) {
  using Mark = CellNumber::Mark;
  const auto number = cell.find(',') == nowhere ? real_number(cell) : std::nullopt;
  if (!number) return number_with_marks(cell);
  const auto point = cell.find('.');
  if (point == nowhere) return {true, Mark::none, *number};
  const bool is_doubtful = point + 4 == cell.size() && is_in_thousands(cell, '.');
  return {true, is_doubtful ? Mark::doubtful_point : Mark::point, *number};
}

bool is_word(std::string_view cell) {
  return !cell.empty() && static_cast<unsigned char>(cell[0]) >= 'A' && !number_in(cell).is_number;
}

bool is_missing_value(std::string_view cell) {
  constexpr std::array words{"NA",   "N/A",  "n/a",     "#N/A", "<NA>", "null",
                             "NULL", "None", "missing", "?",    "--"};
  return std::ranges::count(words, cell) > 0;
}

bool is_all_numbers(std::string_view text) {
  return text.find_first_not_of("0123456789+-.eE\t;, \"") == nowhere;
}

bool is_count(std::string_view line) {
  line = trimmed(line);
  return !line.empty() && line.find_first_not_of("0123456789") == nowhere;
}

Text complex_entries() {
  return say(
      "{file}, line {line}: the entries are complex, and only real matrices can be multiplied.");
}

bool looks_complex(std::string_view cell) {
  const auto last = cell.find_last_not_of(") ");
  return last != std::string_view::npos && last > 0 && (cell[last] == 'j' || cell[last] == 'i') &&
         cell[last - 1] >= '0' && cell[last - 1] <= '9';
}

RowForm form_of(std::string_view line, char separator) {
  std::vector<std::string_view> cells;
  split_cells(line, separator, cells);
  return form_of_cells(cells, separator);
}

RowForm form_of(std::string_view line) {
  std::vector<std::string_view> cells;
  RowForm form;
  for (const char separator : table_separators) {
    if (separator != ' ' && line.find(separator) == nowhere) continue;
    split_cells(line, separator, cells);
    form = form_of_cells(cells, separator);
    if (form.numbers > 0 &&
        std::ranges::none_of(std::span(cells).first(form.labels), is_several_numbers))
      break;
  }
  return form;
}

}  // namespace warpscope::matrix
