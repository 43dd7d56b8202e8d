#include "engine/imports/lines.hpp"

#include <algorithm>

#include "engine/base/errors.hpp"
#include "engine/base/numbers.hpp"

namespace warpscope::imports {
namespace {

std::string tidied(std::string_view line) {
  std::string text;
  for (std::size_t place = 0; place < line.size(); ++place) {
    if (line.substr(place).starts_with("\x1b[")) {
      place = line.find_first_not_of("0123456789;?", place + 2);
      if (place == std::string_view::npos) break;
      continue;
    }
    const bool is_no_break_space = line.substr(place).starts_with("\xC2\xA0");
    const bool is_blank = is_no_break_space || line[place] == ' ' || line[place] == '\t';
    if (!is_blank || !text.ends_with(' ')) text += is_blank ? ' ' : line[place];
    place += is_no_break_space;
  }
  return std::string(trimmed(text));
}

}  // namespace

std::vector<std::string> Line::match(std::string_view pattern) const {
  const auto next_words = [&pattern] {
    const auto words = pattern.substr(0, pattern.find("{}"));
    pattern.remove_prefix(std::min(words.size() + 2, pattern.size()));
    return words;
  };
  const bool ends_in_gap = pattern.ends_with("{}");
  auto words = next_words();
  auto place = text.find(words);
  std::vector<std::string> parts;
  while (place != std::string::npos) {
    const auto start = place + words.size();
    if (pattern.empty()) {
      if (ends_in_gap) parts.emplace_back(trimmed(text.substr(start)));
      return parts;
    }
    words = next_words();
    place = text.find(words, start);
    parts.emplace_back(trimmed(text.substr(start, place - start)));
  }
  return {};
}

std::vector<std::optional<double>> Line::last_numbers() const {
  std::vector<std::optional<double>> numbers;
  for (std::string_view rest = text; !rest.empty();) {
    const auto word = rest.substr(rest.rfind(' ') + 1);
    const auto value = parse_number(word);
    if (word != "N/A" && !(value >= 0 && value < 1e30)) break;
    numbers.push_back(value);
    rest.remove_suffix(std::min(word.size() + 1, rest.size()));
  }
  std::ranges::reverse(numbers);
  return numbers;
}

Lines Lines::of(std::string_view text) {
  Lines lines;
  for (int number = 1; !text.empty(); ++number) {
    const auto line = text.substr(0, text.find_first_of("\r\n"));
    // A line with only quotation or comment marks counts as blank too.
    if (auto tidy = tidied(line); tidy.find_first_not_of(">#/ ") != std::string::npos)
      lines.all.push_back({number, std::move(tidy)});
    text.remove_prefix(
        std::min(line.size() + 1 + text.substr(line.size()).starts_with("\r\n"), text.size()));
  }
  return lines;
}

std::vector<std::span<const Line>> Lines::pieces(std::string_view words) const {
  std::vector<std::span<const Line>> found;
  for (auto first = all.begin(); first != all.end();) {
    const auto next =
        std::find_if(first + 1, all.end(), [words](const Line& line) { return line.has(words); });
    found.emplace_back(first, next);
    first = next;
  }
  return found;
}

NumberGrid read_grid(std::span<const Line> from_heading, std::size_t rows,
                     const std::string& file_name) {
  const auto columns = from_heading.size() > 1 ? from_heading[1].last_numbers().size() : 0;
  if (columns > most_gpus)
    refuse(file_name, from_heading[1],
           say("{file}, line {line}: there are more GPUs than the limit of {limit}.",
               {{"limit", most_gpus}}));
  if (rows == 0) rows = columns;
  if (columns == 0 || from_heading.size() < 2 + rows)
    refuse(file_name, from_heading.front(),
           say("{file}, line {line}: the matrix below this heading is cut off."));
  NumberGrid grid;
  for (const auto& line : from_heading.subspan(2, rows)) {
    const auto numbers = line.last_numbers();
    if (numbers.size() != columns + 1) {
      refuse(file_name, line,
             say("{file}, line {line}: this row of a matrix should have a row number and {count} "
                 "values.",
                 {{"count", columns}}));
    }
    grid.emplace_back(numbers.begin() + 1, numbers.end());
  }
  return grid;
}

void refuse(const std::string& file_name, const Line& line, Text text) {
  text.values.emplace_back("file", file_name);
  text.values.emplace_back("line", std::to_string(line.number));
  throw BadInput(std::move(text));
}

}  // namespace warpscope::imports
