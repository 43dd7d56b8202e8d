#pragma once

#include <istream>
#include <optional>

#include "engine/core/text.hpp"
#include "engine/matrix/matrix.hpp"

namespace warpscope::matrix {

// The lines of a text file, read in blocks, with any of the three line endings.
class LineReader {
 public:
  LineReader(std::istream& input, std::string file_name, const Job& job);

  // Valid until the next call.
  std::optional<std::string_view> next();

  // Throws BadInput. The text may use {file} and {line}.
  [[noreturn]] void refuse(Text text) const;

 private:
  bool refill();

  std::istream& input_;
  std::string file_name_;
  const Job& job_;
  double size_;
  double bytes_read_ = 0;
  std::string block_;
  std::string_view rest_;
  std::int64_t line_ = 0;
  bool after_return_ = false;
};

}  // namespace warpscope::matrix
