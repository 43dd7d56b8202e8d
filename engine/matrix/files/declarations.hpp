#pragma once

#include "engine/io/line_reader.hpp"

namespace warpscope::matrix {

// What MATLAB, Octave and DFTB+ write around a table to say what it is.
class Declarations {
 public:
  enum class Kind : std::uint8_t { other, declaration, next_columns };

  // Takes each line in turn. Throws BadInput where a second matrix begins.
  Kind read(std::string_view line, const LineReader& lines);

  double scale = 1;
  bool is_sparse = false;
  // Negative unless the file gives them.
  double rows = -1;
  double columns = -1;
  double entries = -1;
  // Where the latest block begins, counting from 1, if a wide matrix is printed in blocks.
  double first_column = 0;

 private:
  using Words = std::vector<std::string_view>;

  bool read_comment(std::string_view comment, const LineReader& lines);
  Kind read_printed(const Words& words, const LineReader& lines);
  void begin_matrix(std::string_view name, const LineReader& lines);

  std::string name_;
  bool has_rows_ = false;
  bool is_octave_ = false;
  bool is_in_dftb_heading_ = false;
};

}  // namespace warpscope::matrix
