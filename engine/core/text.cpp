#include "engine/core/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "engine/core/numbers.hpp"

namespace warpscope {

std::string to_string(const Datum& datum) {
  const auto* quantity = std::get_if<Quantity>(&datum);
  return quantity ? format_quantity(quantity->value, quantity->unit) : std::get<std::string>(datum);
}

std::string fill(std::string_view pattern, const std::vector<Argument>& values) {
  std::string filled;
  while (true) {
    const auto open = pattern.find('{');
    const auto close = pattern.find('}', open);
    if (close == std::string_view::npos) return filled.append(pattern);
    const auto name = pattern.substr(open + 1, close - open - 1);
    const auto argument = std::ranges::find(values, name, &Argument::name);
    if (argument == values.end()) {
      filled += pattern.substr(0, close + 1);
    } else {
      filled.append(pattern.substr(0, open)).append(to_string(argument->value));
    }
    pattern.remove_prefix(close + 1);
  }
}

std::string listed(const std::vector<int>& numbers) {
  return fmt::to_string(fmt::join(numbers, ", "));
}

std::string lower_case(std::string_view text) {
  std::string lowered(text);
  for (char& letter : lowered) {
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
  }
  return lowered;
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

}  // namespace warpscope
