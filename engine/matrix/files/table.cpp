#include "engine/matrix/files/table_entries.hpp"

namespace warpscope::matrix {
namespace {

struct FirstRowAndColumn {
  std::vector<double> first_row;
  std::vector<double> first_column;
  bool has_fractions = false;
};

// Adds the rows to the right of what the matrix has so far.
FirstRowAndColumn read_block(TableRows& rows, SparseMatrix& matrix) {
  const int left = matrix.columns();
  const int height = matrix.rows();
  FirstRowAndColumn edges;
  for (int index = 0; const auto* row = rows.next(); ++index) {
    if (std::max<std::size_t>(index + 1, left + row->size()) > longest_side) {
      rows.refuse(
          say("{file}, line {line}: a side of the matrix is longer than the limit of {limit}.",
              {{"limit", longest_side}}));
    }
    if (index == 0) edges.first_row = *row;
    edges.first_column.push_back(row->front());
    for (int column = left; const double value : *row) {
      matrix.add(index, column++, value);
      edges.has_fractions = edges.has_fractions || value != std::floor(value);
    }
  }
  if (left > 0 && std::ssize(edges.first_column) != height) {
    rows.refuse(
        say("{file}, line {line}: the block of columns that ends here has {found} rows, and "
            "the first has {rows}.",
            {{"found", edges.first_column.size()}, {"rows", height}}));
  }
  return edges;
}

void read_other_blocks(TableRows& rows, SparseMatrix& matrix, Account& account) {
  account.add(say("Its blocks of columns were put side by side."));
  while (rows.goes_on()) {
    if (rows.declared().first_column != matrix.columns() + 1) {
      rows.refuse(say("{file}, line {line}: the next block should begin at column {column}.",
                      {{"column", matrix.columns() + 1}}));
    }
    rows.read_next_columns();
    read_block(rows, matrix);
  }
}

SparseMatrix read_as_matrix(TableRows& rows, const Reading& reading, Account& account) {
  const bool has_index = rows.columns().size() > 1 && rows.index_column() == rows.columns()[0];
  const bool begins_like_a_header = rows.begins_like_a_header();
  const auto first_line = rows.line();
  SparseMatrix matrix(0, 0, reading.job.free_bytes);
  const auto edges = read_block(rows, matrix);
  if (rows.goes_on()) read_other_blocks(rows, matrix, account);
  if (rows.declared().rows >= 0 || rows.declared().first_column > 0) return matrix;

  // Numbers that count the rows or the columns are labels if the rest is square, and is clearly
  // data: it has fractions, or labels on its other edge.
  const bool has_header = rows.head().has_header;
  const bool has_labels = rows.head().form.labels > 0;
  const int surplus = matrix.rows() - matrix.columns();
  const bool is_plain = edges.has_fractions && std::min(matrix.rows(), matrix.columns()) >= 3;
  const bool is_numbered = !has_labels && counts_up(edges.first_column);
  const bool drops_row =
      surplus == 1 && !has_header && counts_up(edges.first_row) && (is_plain || has_labels);
  const bool drops_column = has_index || (surplus == -1 && is_numbered && (is_plain || has_header));
  matrix.crop(drops_row, drops_column, matrix.rows() - drops_row, matrix.columns() - drops_column);

  if (drops_row) account.leave_out(Account::Part::header, first_line);
  if (drops_column) account.leave_out(say("row numbers"));
  if (begins_like_a_header && !drops_row) account.warn(header_doubt(first_line));
  if (is_numbered && is_plain && !drops_column && matrix.rows() > 3) account.warn(index_doubt());
  return matrix;
}

// The flag comes first, and then the header.
bool lists_entries(TableRows& rows, const Reading& reading, Account& account) {
  if (reading.layout == TableLayout::matrix) return false;
  const bool is_told = reading.layout != TableLayout::unknown;
  if (auto named = named_entry_columns(rows, is_told); !named.empty()) {
    rows.select(std::move(named));
    return true;
  }
  if (!is_told && !rows.declared().is_sparse) {
    if (!looks_like_entries(rows)) return false;
    rows.refuse(
        say("{file} is ambiguous: its three columns look like row, column and value. If they are, "
            "use --table entries. If they are the matrix itself, use --table matrix."));
  }
  if (rows.columns().size() == 3) return true;
  const std::vector<Argument> width{{"count", rows.columns().size()}};
  if (!reading.is_one_of_two) {
    rows.refuse(
        say("{file}, line {line}: entries have three columns (row, column and value), and "
            "this table has {count}. If it is the matrix itself, use --table matrix.",
            width));
  }
  account.warn(
      say("{file} was read as the matrix itself: entries have three columns, and it has "
          "{count}.",
          width));
  return false;
}

}  // namespace

SparseMatrix read_table(LineReader lines, const Reading& reading, Account& account) {
  TableRows rows(std::move(lines), account);
  if (!lists_entries(rows, reading, account)) return read_as_matrix(rows, reading, account);
  auto matrix = read_entries(rows, reading, account);
  rows.require_end();
  return matrix;
}

}  // namespace warpscope::matrix
