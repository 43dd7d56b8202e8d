#include "engine/imports/lines.hpp"

#include <algorithm>
#include <set>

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

std::size_t last_decimals(const Line& line) {
  const auto mark = line.text.find_last_of(". ");
  return mark != std::string::npos && line.text[mark] == '.' ? line.text.size() - mark - 1 : 0;
}

bool ends_in_number(const Line& line) { return !line.last_numbers().empty(); }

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
      lines.all.push_back({number, std::move(tidy), line.size() == text.size()});
    text.remove_prefix(
        std::min(line.size() + 1 + text.substr(line.size()).starts_with("\r\n"), text.size()));
  }
  return lines;
}

std::vector<std::span<const Line>> Lines::pieces(
    std::string_view words, const std::function<std::string(const Line&)>& key_of) const {
  std::vector<std::span<const Line>> found;
  std::set<std::string> keys;
  auto first = all.begin();
  for (auto line = first; line != all.end(); ++line) {
    const auto key = key_of ? key_of(*line) : "";
    if (line != first && (line->has(words) || keys.contains(key))) {
      found.emplace_back(first, line);
      first = line;
      keys.clear();
    }
    if (!key.empty()) keys.insert(key);
  }
  found.emplace_back(first, all.end());
  return found;
}

bool is_last_row(std::span<const Line> piece, std::size_t row) {
  return std::ranges::none_of(piece.subspan(row + 1), ends_in_number);
}

// People who type a result in give fewer decimals throughout, and end the line.
bool ends_within_number(std::span<const Line> piece, std::size_t row, std::size_t decimals) {
  const auto& line = piece[row];
  if (row + 1 < piece.size() || line.text.ends_with("N/A") || last_decimals(line) >= decimals)
    return false;
  return line.is_unfinished || std::ranges::any_of(piece, [&](const Line& other) {
           return ends_in_number(other) && last_decimals(other) == decimals;
         });
}

std::optional<NumberGrid> read_grid(std::span<const Line> piece, std::size_t heading,
                                    std::size_t rows, const std::string& file_name,
                                    std::size_t decimals) {
  if (is_last_row(piece, heading)) return std::nullopt;
  const auto columns = piece[heading + 1].last_numbers().size();
  if (columns > most_gpus)
    refuse(file_name, piece[heading + 1],
           say("{file}, line {line}: there are more GPUs than the limit of {limit}.",
               {{"limit", most_gpus}}));
  if (columns == 0)
    refuse(file_name, piece[heading],
           say("{file}, line {line}: the matrix below this heading is cut off."));
  NumberGrid grid;
  for (auto row = heading + 2; grid.size() < (rows == 0 ? columns : rows); ++row) {
    if (row == piece.size() || ends_within_number(piece, row, decimals)) return std::nullopt;
    const auto numbers = piece[row].last_numbers();
    const bool is_begun = numbers.empty() || numbers[0] == static_cast<double>(grid.size());
    if (is_begun && numbers.size() <= columns && is_last_row(piece, row)) return std::nullopt;
    if (numbers.size() != columns + 1) {
      refuse(file_name, piece[row],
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
