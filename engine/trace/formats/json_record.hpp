#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

namespace warpscope::trace {

// Parses one JSON value into a flat list of the fields in its outer two levels. It forgives what
// profilers really write: strings with bad escapes, line breaks or bytes, bare words such as 0x7f,
// missing values and trailing commas.
class JsonRecord {
 public:
  enum class Outcome : std::uint8_t { whole, mended, damaged, incomplete, too_deep };
  static constexpr int deepest = 64;

  // A string, a number or a bare word. It is valid while the text is, until the next parse().
  struct Field {
    std::string_view key;  // empty for a value that stands alone
    std::string_view value;
    bool is_nested = false;  // in an object within the record, such as "args"
  };

  // Parses the value at the start of the text.
  Outcome parse(std::string_view text);
  const std::vector<Field>& fields() const { return fields_; }
  // The bytes that a whole or mended value took.
  std::size_t length() const { return at_; }

 private:
  // Each returns false once outcome_ says why the value cannot be used.
  bool read_value(std::string_view key, int depth, bool is_kept);
  bool read_members(char closing, int depth, bool is_kept);
  bool read_key(std::string_view& key);
  bool read_string(std::string_view& value);
  bool skip_blanks();
  bool fail(Outcome outcome);
  std::string_view decoded(std::string_view quoted);

  std::string_view text_;
  std::size_t at_ = 0;
  Outcome outcome_ = Outcome::whole;
  std::vector<Field> fields_;
  std::deque<std::string> decoded_;
};

inline bool is_json_blank(char letter) {
  return letter == ' ' || letter == '\n' || letter == '\r' || letter == '\t';
}

}  // namespace warpscope::trace
