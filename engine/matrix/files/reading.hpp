#pragma once

#include "engine/io/line_reader.hpp"
#include "engine/matrix/entries.hpp"
#include "engine/matrix/files/account.hpp"

// Matrix files. Every reader throws BadInput, naming the file, the cause and any line.
namespace warpscope::matrix {

inline constexpr double most_entries = 4e9;

// What the rows of a table with three columns are. A triangle is entries that are to be mirrored.
enum class TableLayout : std::uint8_t { unknown, matrix, entries, triangle };

struct Reading {
  Job job;
  int tile = 32;  // for a format that is read straight into tiles
  TableLayout layout = TableLayout::unknown;
  bool is_one_of_two = false;  // so that the layout may be meant for the other file
  // Receives what was read and what was left out, and a warning for each doubt.
  std::function<void(const Text&, const std::vector<Text>&)> report = [](auto&, auto&) {};
};

// The format is known by the content, whatever the name.
AnyMatrix read_matrix(std::istream& input, const std::string& file_name, const Reading& reading);

// The readers of each format. They leave SparseMatrix::finish to their caller.

// Coordinate or array; real, integer or pattern; general, symmetric or skew-symmetric.
SparseMatrix read_matrix_market(LineReader lines, const Job& job, Account& account);
bool has_matrix_market_banner(std::string_view start_of_file);

SparseMatrix read_table(LineReader lines, const Reading& reading, Account& account);
Matrix read_npy(ByteReader bytes, const Reading& reading);
// SciPy's five sparse formats, or one dense array.
AnyMatrix read_npz(std::istream& input, const std::string& file_name, const Reading& reading);

inline Text mirrored_triangle() { return say("The triangle that it lists was mirrored."); }

}  // namespace warpscope::matrix
