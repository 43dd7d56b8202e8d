#pragma once

#include "engine/io/line_reader.hpp"
#include "engine/matrix/entries.hpp"

// Matrix files. Every reader throws BadInput, naming the file, the cause and any line.
namespace warpscope::matrix {

inline constexpr double most_entries = 4e9;

// What the rows of a table with three columns are.
enum class TableLayout : std::uint8_t { unknown, matrix, entries };

struct Reading {
  Job job;
  int tile = 32;  // for a format that is read straight into tiles
  TableLayout layout = TableLayout::unknown;
  // Receives a note on any header or labels that were found, and on how indices were counted.
  std::function<void(Text)> remark = [](const Text&) {};
};

// The format is known by the content, whatever the name.
AnyMatrix read_matrix(std::istream& input, const std::string& file_name, const Reading& reading);

// Coordinate or array; real, integer or pattern; general, symmetric or skew-symmetric.
SparseMatrix read_matrix_market(LineReader lines, const Job& job);
bool has_matrix_market_banner(std::string_view start_of_file);

SparseMatrix read_table(LineReader lines, const Reading& reading);
Matrix read_npy(ByteReader bytes, const Reading& reading);
// SciPy's five sparse formats, or one dense array.
AnyMatrix read_npz(std::istream& input, const std::string& file_name, const Reading& reading);

}  // namespace warpscope::matrix
