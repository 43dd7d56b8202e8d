#include "engine/base/numbers.hpp"

#include <fmt/format.h>

#include <array>
#include <charconv>
#include <cmath>
#include <utility>

#include "engine/base/text.hpp"

namespace warpscope {
namespace {

constexpr std::array<std::pair<std::string_view, double>, 9> size_units{{
    {"TiB", 1024 * gib},
    {"GiB", gib},
    {"MiB", mib},
    {"KiB", kib},
    {"B", 1},
    {"TB", 1e12},
    {"GB", 1e9},
    {"MB", 1e6},
    {"kB", 1e3},
}};

bool is_whole(double value) { return value == std::floor(value) && std::abs(value) < 1e15; }

// "1e-04" becomes "1e-4", and "1e+20" "1e20".
std::string with_short_exponent(std::string text) {
  const auto letter = text.find('e');
  if (letter == std::string::npos) return text;
  return text.substr(0, letter + 1) + std::to_string(std::stoi(text.substr(letter + 1)));
}

std::string with_thousands(double value) {
  auto digits = fmt::format("{:.0f}", std::abs(value));
  for (auto place = std::ssize(digits) - 3; place > 0; place -= 3) digits.insert(place, ",");
  return value < 0 ? "-" + digits : digits;
}

std::string three_digits(double value) {
  const double size = std::abs(round_to_digits(value, 3));
  if (!std::isfinite(value)) return fmt::format("{}", value);
  if (is_whole(value) || (size >= 100 && size < 1e9)) return with_thousands(value);
  if (size < 1e-2 || size >= 1e9) return format_exact(round_to_digits(value, 3));
  return fmt::format("{:#.3g}", value);
}

}  // namespace

std::string format_quantity(double value, std::string_view unit) {
  if (unit == "B") {
    for (const auto& [name, size] : size_units) {
      if (std::abs(value) < size && size > 1) continue;
      const double scaled = value / size;
      return fmt::format("{} {}", round_to_digits(scaled, scaled < 1000 ? 3 : 4), name);
    }
  }
  if (unit == "ms" && value != 0 && std::abs(value) < 0.1) return three_digits(value * 1e3) + " µs";
  const bool joined = unit.empty() || unit == "×" || unit == "%";
  return three_digits(value) + (joined ? "" : " ") + std::string(unit);
}

std::string format_exact(double value) {
  if (is_whole(value)) return fmt::format("{:.0f}", value + 0.0);
  if (std::abs(value) >= 1e-2) return with_short_exponent(fmt::format("{}", value));
  std::array<char, 32> text{};
  std::to_chars(text.begin(), text.end(), value, std::chars_format::scientific);
  return with_short_exponent(text.data());
}

std::string format_exact_bytes(double bytes) {
  for (const auto& [name, size] : size_units) {
    if (bytes >= size && is_whole(bytes / size)) {
      return fmt::format("{} {}", format_exact(bytes / size), name);
    }
  }
  return format_exact(bytes);
}

std::optional<double> parse_number(std::string_view text) {
  text = trimmed(text);
  if (text.starts_with('+')) text.remove_prefix(1);
  double value = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
  if (error != std::errc() || end != text.end() || !std::isfinite(value)) return std::nullopt;
  return value;
}

std::optional<double> parse_bytes(std::string_view text) {
  const auto lowered = lower_case(trimmed(text));
  for (const auto& [name, size] : size_units) {
    if (!lowered.ends_with(lower_case(name))) continue;
    const auto count = parse_number(lowered.substr(0, lowered.size() - name.size()));
    if (count) return std::round(*count * size);
  }
  return parse_number(lowered);
}

double round_to_digits(double value, int digits) {
  return parse_number(fmt::format("{:.{}e}", value, digits - 1)).value_or(value);
}

}  // namespace warpscope
