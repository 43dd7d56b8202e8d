#pragma once

#include <optional>
#include <string>
#include <string_view>

// Numbers as people read and type them. Nothing here depends on the locale.
namespace warpscope {

inline constexpr double kib = 1024;
inline constexpr double mib = 1024 * kib;
inline constexpr double gib = 1024 * mib;

// Three significant digits and a unit: "1.5 MiB" for unit "B", "39.8 ms", "1.27×", "1,728".
std::string format_quantity(double value, std::string_view unit);

// The shortest text that reads back as the same number: "1e-4", "1024".
std::string format_exact(double value);
// As format_exact, with the largest binary prefix that divides the size: "256 MiB".
std::string format_exact_bytes(double bytes);

std::optional<double> parse_number(std::string_view text);
// Plain bytes, or with KiB, MiB, GiB, kB, MB or GB in any letter case.
std::optional<double> parse_bytes(std::string_view text);

double round_to_digits(double value, int digits);

inline double gigabytes_per_second(double bytes, double milliseconds) {
  return bytes / milliseconds * 1e-6;
}

}  // namespace warpscope
