#include "engine/io/line_reader.hpp"

#include <algorithm>

namespace warpscope {

bool LineReader::refill() {
  block_.erase(0, block_.size() - rest_.size());
  const auto kept = block_.size();
  // The block doubles for a long line, since each refill searches the line again from its start.
  block_.resize(kept + std::max<std::size_t>(kept, 1 << 16));
  block_.resize(kept + bytes_.read(std::span(block_).subspan(kept)));
  rest_ = block_;
  next_newline_ = nullptr;
  return block_.size() > kept;
}

// The newline is remembered, or a file that has none would be searched again for every line.
std::size_t LineReader::line_length() {
  if (!next_newline_ || next_newline_ < rest_.data()) {
    next_newline_ = rest_.data() + std::min(rest_.find('\n'), rest_.size());
  }
  const auto line = rest_.substr(0, next_newline_ - rest_.data());
  return std::min(line.find('\r'), line.size());
}

std::optional<std::string_view> LineReader::next() {
  if (rest_.empty() && !refill()) return std::nullopt;
  if (after_return_ && rest_.front() == '\n') rest_.remove_prefix(1);
  if (rest_.empty() && !refill()) return std::nullopt;
  ++line_;
  auto length = line_length();
  while (length == rest_.size() && length <= longest_line && refill()) length = line_length();
  if (length > longest_line) refuse(say("{file}, line {line}: the line is longer than 8 MiB."));
  const auto line = rest_.substr(0, length);
  after_return_ = length < rest_.size() && rest_[length] == '\r';
  rest_.remove_prefix(std::min(length + 1, rest_.size()));
  return line;
}

void LineReader::refuse(Text text, std::int64_t line) const {
  text.values.emplace_back("line",
                           std::to_string(line > 0 ? line : std::max<std::int64_t>(line_, 1)));
  bytes_.refuse(std::move(text));
}

Argument quoted_word(std::string_view word) { return {"word", std::string(word.substr(0, 40))}; }

}  // namespace warpscope
