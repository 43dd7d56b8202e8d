#include "engine/matrix/files/reading.hpp"

namespace warpscope::matrix {
namespace {

bool is_named_as_matrix_market(const std::string& file_name) {
  auto name = lower_case(file_name);
  if (name.ends_with(".gz")) name.resize(name.size() - 3);
  return name.ends_with(".mtx") || name.ends_with(".mm");
}

AnyMatrix read_any_format(std::istream& input, const std::string& file_name, const Reading& reading,
                          Account& account) {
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
    return read_matrix_market(LineReader(std::move(text)), reading.job, account);
  // Without its banner such a file would pass for a table, with its size line as a row.
  if (is_named_as_matrix_market(file_name)) {
    text.refuse(
        say("{file}, line 1: this is not a Matrix Market file, which begins with \"%%MatrixMarket "
            "matrix\"."));
  }
  return read_table(LineReader(std::move(text)), reading, account);
}

std::size_t stored_entries(const SparseMatrix& matrix) {
  std::size_t count = 0;
  for (int row = 0; row < matrix.rows(); ++row) count += matrix.row(row).size();
  return count;
}

}  // namespace

AnyMatrix read_matrix(std::istream& input, const std::string& file_name, const Reading& reading) {
  Account account(file_name);
  auto matrix = read_any_format(input, file_name, reading, account);
  if (auto* sparse = std::get_if<SparseMatrix>(&matrix)) {
    const auto listed = stored_entries(*sparse);
    sparse->finish(reading.job.stop);
    if (stored_entries(*sparse) < listed)
      account.add(say("Entries at the same position were added."));
  }
  const auto source = entries_of(matrix);
  reading.report(account.summary(say("{file} was read as a matrix of {rows} × {columns}.",
                                     {{"rows", source.rows}, {"columns", source.columns}})),
                 account.warnings());
  return matrix;
}

}  // namespace warpscope::matrix
