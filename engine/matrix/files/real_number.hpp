#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace warpscope::matrix {

// With a plus sign, a typographic minus, or an exponent as Fortran writes it.
std::optional<double> unusual_real_number(std::string_view word);

// With a decimal point. A number that is too large comes back as infinity.
inline std::optional<double> real_number(std::string_view word) {
  double number = 0;
  const auto [end, error] = std::from_chars(word.begin(), word.end(), number);
  return error == std::errc() && end == word.end() ? number : unusual_real_number(word);
}

}  // namespace warpscope::matrix
