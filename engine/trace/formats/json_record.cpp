#include "engine/trace/formats/json_record.hpp"

#include <nlohmann/json.hpp>

#include "engine/io/json_document.hpp"

namespace warpscope::trace {
namespace {

bool ends_bare_word(char letter) {
  return letter == ',' || letter == '}' || letter == ']' || letter == '"' || letter == ':' ||
         letter == '{' || letter == '[' || is_json_blank(letter);
}

// JSON's numbers, true, false and null. A decimal comma or a stray letter does not pass.
bool looks_like_json(std::string_view word) {
  bool is_number = !word.empty();
  for (const char letter : word)
    is_number &= (letter >= '0' && letter <= '9') || letter == '.' || letter == '-' ||
                 letter == '+' || letter == 'e' || letter == 'E';
  return is_number || word == "true" || word == "false" || word == "null";
}

}  // namespace

JsonRecord::Outcome JsonRecord::parse(std::string_view text) {
  text_ = text;
  at_ = 0;
  outcome_ = Outcome::whole;
  fields_.clear();
  decoded_.clear();
  read_value({}, 0, true);
  return outcome_;
}

bool JsonRecord::fail(Outcome outcome) {
  outcome_ = outcome;
  return false;
}

bool JsonRecord::skip_blanks() {
  while (at_ < text_.size() && is_json_blank(text_[at_])) ++at_;
  return at_ < text_.size() || fail(Outcome::incomplete);
}

bool JsonRecord::read_value(std::string_view key, int depth, bool is_kept) {
  if (!skip_blanks()) return false;
  const char first = text_[at_];
  if (first == '{') return read_members('}', depth + 1, is_kept && depth < 2);
  if (first == '[') return read_members(']', depth + 1, false);
  std::string_view value;
  if (first == '"') {
    if (!read_string(value)) return false;
  } else {
    const auto start = at_;
    while (at_ < text_.size() && !ends_bare_word(text_[at_])) ++at_;
    if (at_ == text_.size()) return fail(Outcome::incomplete);
    value = text_.substr(start, at_ - start);
    if (!looks_like_json(value)) outcome_ = Outcome::mended;
  }
  if (is_kept) fields_.push_back({key, value, depth == 2});
  return true;
}

bool JsonRecord::read_members(char closing, int depth, bool is_kept) {
  if (depth > deepest) return fail(Outcome::too_deep);
  ++at_;
  for (bool follows_comma = false; skip_blanks(); ++at_, follows_comma = true) {
    if (text_[at_] == closing && follows_comma) outcome_ = Outcome::mended;
    if (text_[at_] != closing) {
      std::string_view key;
      if (closing == '}' && !read_key(key)) return false;
      if (!read_value(key, depth, is_kept) || !skip_blanks()) return false;
    }
    if (text_[at_] == closing) {
      ++at_;
      return true;
    }
    if (text_[at_] != ',') return fail(Outcome::damaged);
  }
  return false;
}

bool JsonRecord::read_key(std::string_view& key) {
  if (text_[at_] != '"') return fail(Outcome::damaged);
  if (!read_string(key) || !skip_blanks()) return false;
  return text_[at_++] == ':' || fail(Outcome::damaged);
}

bool JsonRecord::read_string(std::string_view& value) {
  const auto start = at_;
  bool is_plain = true;
  auto end = start + 1;
  for (; end < text_.size() && text_[end] != '"'; ++end) {
    const auto letter = static_cast<signed char>(text_[end]);
    if (letter >= ' ' && letter != '\\') continue;
    is_plain = false;
    if (letter == '\\') ++end;
  }
  if (end >= text_.size()) return fail(Outcome::incomplete);
  at_ = end + 1;
  value = is_plain ? text_.substr(start + 1, end - start - 1)
                   : decoded(text_.substr(start, at_ - start));
  return true;
}

// A string that is not valid JSON, such as a Windows path, is taken as it stands.
std::string_view JsonRecord::decoded(std::string_view quoted) {
  auto value = nlohmann::json::parse(quoted, nullptr, false);
  if (!value.is_string()) {
    outcome_ = Outcome::mended;
    value = nlohmann::json::parse(json_text(std::string(quoted.substr(1, quoted.size() - 2))));
  }
  return decoded_.emplace_back(std::move(value.get_ref<std::string&>()));
}

}  // namespace warpscope::trace
