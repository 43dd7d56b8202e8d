#pragma once

#include <cstdint>

#include "engine/io/byte_reader.hpp"

namespace warpscope {

// The lines of a text file, read in blocks, with any of the three line endings.
class LineReader {
 public:
  static constexpr std::size_t longest_line = 8 << 20;

  explicit LineReader(ByteReader bytes) : bytes_(std::move(bytes)) {}

  // Valid until the next call.
  std::optional<std::string_view> next();
  // The number of the line last read, counting from 1.
  std::int64_t number() const { return line_; }
  // Throws BadInput. The text may use {file} and {line}, which defaults to the line last read.
  [[noreturn]] void refuse(Text text, std::int64_t line = 0) const;

 private:
  bool refill();
  std::size_t line_length();

  ByteReader bytes_;
  std::string block_;
  std::string_view rest_;
  std::int64_t line_ = 0;
  bool after_return_ = false;
  const char* next_newline_ = nullptr;  // or the end of the block; null if it is not known
};

// For a message: the start of a word from a file, as the value {word}.
Argument quoted_word(std::string_view word);

}  // namespace warpscope
