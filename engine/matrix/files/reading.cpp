#include "engine/matrix/files/reading.hpp"

namespace warpscope::matrix {
namespace {

bool is_named_as_matrix_market(const std::string& file_name) {
  auto name = lower_case(file_name);
  if (name.ends_with(".gz")) name.resize(name.size() - 3);
  return name.ends_with(".mtx") || name.ends_with(".mm");
}

}  // namespace

AnyMatrix read_matrix(std::istream& input, const std::string& file_name, const Reading& reading) {
  auto bytes = ByteReader::of(input, file_name, reading.job.progress);
  if (bytes.peek(6) == "\x93NUMPY") return read_npy(std::move(bytes), reading);
  if (bytes.peek(4) == "PK\3\4" && bytes.bytes_left()) return read_npz(input, file_name, reading);

  auto text = as_utf8(std::move(bytes));
  const auto start = text.peek(1 << 16);
  if (trimmed(start).empty() && start.size() < 1 << 16) text.refuse(say("{file} is empty."));
  if (constexpr int tar_mark = 257;
      start.size() > tar_mark && start.substr(tar_mark).starts_with("ustar")) {
    text.refuse(say("{file} is a tar archive. Unpack it, and open the matrix inside."));
  }
  if (start.find('\0') != std::string_view::npos) {
    text.refuse(
        say("{file} is not text. Matrices are read from Matrix Market, NumPy's .npy, SciPy's .npz, "
            "and tables of numbers such as CSV."));
  }
  if (has_matrix_market_banner(start))
    return read_matrix_market(LineReader(std::move(text)), reading.job);
  // Without its banner such a file would pass for a table, with its size line as a row.
  if (is_named_as_matrix_market(file_name)) {
    text.refuse(
        say("{file}, line 1: this is not a Matrix Market file, which begins with \"%%MatrixMarket "
            "matrix\"."));
  }
  return read_table(LineReader(std::move(text)), reading);
}

}  // namespace warpscope::matrix
