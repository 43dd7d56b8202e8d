#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace warpscope {

struct Quantity {
  double value = 0;
  std::string unit;
  bool operator==(const Quantity&) const = default;
};

// A number with its unit, or text that is shown exactly as it is, such as a user's file name.
using Datum = std::variant<std::string, Quantity>;

struct Argument {
  std::string name;
  Datum value;

  Argument() = default;
  Argument(std::string key, std::string text) : name(std::move(key)), value(std::move(text)) {}
  template <class Number>
    requires std::is_arithmetic_v<Number>
  Argument(std::string key, Number number, std::string unit = "")
      : name(std::move(key)), value(Quantity{static_cast<double>(number), std::move(unit)}) {}
  bool operator==(const Argument&) const = default;
};

// A sentence with named gaps, "{k} streams", kept apart from its values so that it can be
// translated first and filled in afterwards.
struct Text {
  std::string pattern;
  std::vector<Argument> values;

  bool empty() const { return pattern.empty(); }
  bool operator==(const Text&) const = default;
};

// Marks a literal for translation.
inline Text say(const char* pattern, std::vector<Argument> values = {}) {
  return {pattern, std::move(values)};
}

// Text that is never translated, nor searched for gaps.
inline Text verbatim(std::string text) { return {"{text}", {{"text", std::move(text)}}}; }

std::string to_string(const Datum& datum);
std::string fill(std::string_view pattern, const std::vector<Argument>& values);
inline std::string in_english(const Text& text) { return fill(text.pattern, text.values); }

// As "0, 1, 3".
std::string listed(const std::vector<int>& numbers);
std::string lower_case(std::string_view text);
std::string_view trimmed(std::string_view text);

}  // namespace warpscope
