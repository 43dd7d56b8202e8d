#include "engine/matrix/files/real_number.hpp"

#include <algorithm>
#include <cmath>

#include "engine/base/text.hpp"

namespace warpscope::matrix {

std::optional<double> unusual_real_number(std::string_view word) {
  auto text = lower_case(word.substr(word.starts_with('+') && !word.starts_with("+-")));
  constexpr std::string_view minus = "−";
  for (auto place = text.find(minus); place != std::string::npos; place = text.find(minus, place)) {
    text.replace(place, minus.size(), "-");
  }
  // Fortran writes 1.5D-03, and drops the letter from an exponent of three digits.
  std::ranges::replace(text, 'd', 'e');
  const auto sign = text.find_last_of("+-");
  if (sign != std::string::npos && sign + 4 == text.size() && text.find('.') < sign &&
      text[sign - 1] != 'e') {
    text.insert(sign, "e");
  }
  double number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (end != text.data() + text.size() || error == std::errc::invalid_argument) return std::nullopt;
  if (error == std::errc()) return number;
  return text.find("e-") == std::string::npos ? HUGE_VAL : 0;
}

}  // namespace warpscope::matrix
