#include <set>

#include "engine/matrix/files/reading.hpp"
#include "engine/matrix/files/table_rows.hpp"

namespace warpscope::matrix {
namespace {

bool is_index(double number) { return number >= 0 && number == std::floor(number); }

// Most tables of three columns that begin with whole numbers are lists of entries, but few of the
// small ones are: those count only if they are also sorted within three rows and columns, or have
// fractions in the last column alone.
bool looks_like_entries(const std::vector<std::vector<double>>& rows) {
  std::vector<std::pair<double, double>> places;
  bool has_fractions = false;
  double largest = 0;
  for (const auto& row : rows) {
    if (row.size() != 3 || !is_index(row[0]) || !is_index(row[1])) return false;
    places.emplace_back(row[0], row[1]);
    has_fractions |= row[2] != std::floor(row[2]);
    largest = std::max({largest, row[0], row[1]});
  }
  const auto distinct = std::set(places.begin(), places.end()).size();
  if (rows.size() > 3) return 2 * distinct > rows.size();
  return distinct == rows.size() &&
         (has_fractions || (largest <= 3 && std::ranges::is_sorted(places)));
}

SparseMatrix read_as_entries(TableRows& rows, const Reading& reading) {
  SparseMatrix matrix(0, 0, reading.job.free_bytes);
  int base = 1;
  while (const auto* row = rows.next()) {
    for (const double index : {row->at(0), row->at(1)}) {
      if (index == 0) base = 0;
      if (is_index(index) && index + 1 - base <= longest_side) continue;
      rows.refuse(
          say("{file}, line {line}: {index} is not an index of a matrix with sides up to {limit}.",
              {{"index", index}, {"limit", longest_side}}));
    }
    matrix.add(static_cast<int>(row->at(0)), static_cast<int>(row->at(1)), row->at(2));
  }
  const int side = std::max(matrix.rows(), matrix.columns()) - base;
  matrix.crop(base, base, side, side);
  reading.remark(
      say("{file} was read as the entries of a {side} × {side} matrix, with indices from {base}.",
          {{"side", side}, {"base", base}}));
  return matrix;
}

// Whether the numbers run 0, 1, 2 or 1, 2, 3 and so on.
bool counts_up(std::span<const double> numbers) {
  return numbers.size() >= 2 && (numbers[0] == 0 || numbers[0] == 1) &&
         std::ranges::adjacent_find(
             numbers, [](double one, double next) { return next != one + 1; }) == numbers.end();
}

SparseMatrix read_as_matrix(TableRows& rows, const Reading& reading) {
  SparseMatrix matrix(0, 0, reading.job.free_bytes);
  std::vector<double> first_row;
  std::vector<double> first_column;
  bool has_fractions = false;
  while (const auto* row = rows.next()) {
    const int index = matrix.rows();
    if (std::max<std::size_t>(index + 1, row->size()) > longest_side) {
      rows.refuse(
          say("{file}, line {line}: a side of the matrix is longer than the limit of {limit}.",
              {{"limit", longest_side}}));
    }
    if (index == 0) first_row = *row;
    first_column.push_back(row->front());
    for (int column = 0; const double value : *row) {
      matrix.add(index, column++, value);
      has_fractions = has_fractions || value != std::floor(value);
    }
  }

  // Numbers that count the rows or the columns are labels if the rest is square, and is clearly
  // data: it has fractions, or labels on its other edge.
  const int surplus = matrix.rows() - matrix.columns();
  const bool is_plain = has_fractions && std::min(matrix.rows(), matrix.columns()) >= 3;
  const bool drops_row =
      surplus == 1 && !rows.has_header() && counts_up(first_row) && (is_plain || rows.has_labels());
  const bool drops_column = surplus == -1 && !rows.has_labels() && counts_up(first_column) &&
                            (is_plain || rows.has_header());
  matrix.crop(drops_row, drops_column, matrix.rows() - drops_row, matrix.columns() - drops_column);

  const std::vector<Argument> sides{{"rows", matrix.rows()}, {"columns", matrix.columns()}};
  const bool header = rows.has_header() || drops_row;
  const bool labels = rows.has_labels() || drops_column;
  if (header || labels) {
    reading.remark(
        !labels ? say("{file} was read as {rows} × {columns} numbers below a header.", sides)
        : !header
            ? say("{file} was read as {rows} × {columns} numbers beside row labels.", sides)
            : say("{file} was read as {rows} × {columns} numbers, with a header and row labels.",
                  sides));
  }
  return matrix;
}

}  // namespace

SparseMatrix read_table(LineReader lines, const Reading& reading) {
  TableRows rows(std::move(lines));
  if (reading.layout == TableLayout::unknown && looks_like_entries(rows.first_rows())) {
    rows.refuse(
        say("{file} is ambiguous: its three columns look like row, column and value. If they are, "
            "use --table entries. If they are the matrix itself, use --table matrix."));
  }
  const bool lists_entries = reading.layout == TableLayout::entries && rows.width() == 3;
  auto matrix = lists_entries ? read_as_entries(rows, reading) : read_as_matrix(rows, reading);
  matrix.finish(reading.job.stop);
  return matrix;
}

}  // namespace warpscope::matrix
