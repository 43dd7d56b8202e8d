#include "engine/matrix/files/table_entries.hpp"

#include <set>

namespace warpscope::matrix {
namespace {

bool is_index(double number) { return number >= 0 && number == std::floor(number); }

class EntryReader {
 public:
  EntryReader(TableRows& rows, const Reading& reading, Account& account)
      : rows_(rows),
        account_(account),
        mirrors_(reading.layout == TableLayout::triangle),
        matrix_(0, 0, reading.job.free_bytes) {}

  SparseMatrix read() && {
    // The first row may be the size, which only the rest can show.
    const auto first = *rows_.next();
    const auto first_line = rows_.line();
    require_indices(first);
    bool is_repeated = false;
    bool has_fractions = false;
    double count = 0;
    for (; const auto* entry = rows_.next(); ++count) {
      require_indices(*entry);
      add(*entry, rows_.line());
      is_repeated |= entry->at(0) == first[0] && entry->at(1) == first[1];
      has_fractions |= entry->at(2) != std::floor(entry->at(2));
    }
    const auto& declared = rows_.declared();
    const bool may_be_size =
        !declared.is_sparse && count > 0 && is_index(first[2]) && fits_in(first[0], first[1]);
    if (may_be_size && first[2] == count) {
      account_.add(say("Line {line} was taken as the numbers of rows, columns and entries.",
                       {line_number(first_line)}));
      if (!is_repeated && !has_fractions) {
        account_.warn(
            say("Line {line} of {file} was taken as the size, but it could be an entry. If it is "
                "one, move it down.",
                {line_number(first_line)}));
      }
      return finish(first[0], first[1], count);
    }
    if (may_be_size && first[2] > 0 && (is_repeated || (has_fractions && first[2] > count))) {
      account_.warn(
          say("Line {line} of {file} was read as an entry. If it gives the size, the file is "
              "damaged: it announces {announced} entries, and {count} follow.",
              {line_number(first_line), {"announced", first[2]}, {"count", count}}));
    }
    add(first, first_line);
    if (declared.is_sparse) return finish(declared.rows, declared.columns, count + 1);
    const int side = std::max(matrix_.rows(), matrix_.columns()) - base_;
    return finish(side, side, count + 1);
  }

 private:
  void require_indices(const std::vector<double>& entry) {
    for (const double index : {entry[0], entry[1]}) {
      if (index == 0) base_ = 0;
      if (is_index(index) && index + 1 - base_ <= longest_side) continue;
      rows_.refuse(
          say("{file}, line {line}: {index} is not an index of a matrix with sides up to {limit}.",
              {{"index", index}, {"limit", longest_side}}));
    }
  }

  void add(const std::vector<double>& entry, std::int64_t line) {
    const auto [one, other] = std::pair(static_cast<int>(entry[0]), static_cast<int>(entry[1]));
    matrix_.add(one, other, entry[2]);
    if (one == other || entry[2] == 0) return;
    auto& first_line = one > other ? first_below_ : first_above_;
    if (first_line == 0 || line < first_line) first_line = line;
    if (mirrors_) matrix_.add(other, one, entry[2]);
  }

  bool fits_in(double rows, double columns) const {
    return matrix_.rows() - base_ <= rows && matrix_.columns() - base_ <= columns;
  }

  SparseMatrix finish(double rows, double columns, double count) {
    if (!fits_in(rows, columns) || !(std::max(rows, columns) <= longest_side)) {
      rows_.refuse(
          say("{file}: its header gives a size of {rows} × {columns}, which must hold "
              "every index and have sides up to {limit}.",
              {{"rows", rows}, {"columns", columns}, {"limit", longest_side}}));
    }
    if (mirrors_ && rows != columns) {
      rows_.refuse(
          say("{file}, line {line}: a symmetric matrix must be square, not {rows} × {columns}.",
              {{"rows", rows}, {"columns", columns}}));
    }
    matrix_.crop(base_, base_, static_cast<int>(rows), static_cast<int>(columns));
    account_.add(
        say("Entries listed: {count}, with the row, the column and the value in columns "
            "{columns}, and indices from {base}.",
            {{"count", count}, {"columns", rows_.names_of(rows_.columns())}, {"base", base_}}));
    judge_triangles(rows == columns);
    return std::move(matrix_);
  }

  void judge_triangles(bool is_square) {
    const bool has_both = first_below_ > 0 && first_above_ > 0;
    if (mirrors_ && has_both) {
      rows_.refuse(
          say("{file} is not one triangle: line {below} is below the diagonal, and line "
              "{above} is above it. If it lists the whole matrix, use --table entries.",
              {{"below", std::to_string(first_below_)}, {"above", std::to_string(first_above_)}}));
    }
    if (mirrors_) return account_.add(mirrored_triangle());
    if (has_both || first_below_ + first_above_ == 0 || !is_square || rows_.declared().is_sparse)
      return;
    account_.warn(first_below_ > 0
                      ? say("{file} lists only the lower triangle, so the upper one was read as "
                            "zeros. If the matrix is symmetric, mirror it with --table triangle.")
                      : say("{file} lists only the upper triangle, so the lower one was read as "
                            "zeros. If the matrix is symmetric, mirror it with --table triangle."));
  }

  TableRows& rows_;
  Account& account_;
  bool mirrors_;
  SparseMatrix matrix_;
  int base_ = 1;
  // The first line with an entry on each side of the diagonal.
  std::int64_t first_below_ = 0;
  std::int64_t first_above_ = 0;
};

}  // namespace

std::vector<std::size_t> named_entry_columns(const TableRows& rows, bool are_entries) {
  std::array roles{rows.column_named({"row", "rows", "i", "irow"}),
                   rows.column_named({"col", "cols", "column", "columns", "j", "icol", "jcol"}),
                   rows.column_named({"value", "values", "val", "vals", "data", "weight"})};
  const auto holds_indices = [&](std::optional<std::size_t> column) {
    return column && std::ranges::all_of(rows.first_values(*column), is_index);
  };
  // The columns of a matrix may be named i and j too, and a title may speak of rows and columns.
  if (!are_entries && !(holds_indices(roles[0]) && holds_indices(roles[1]) &&
                        (roles[2] || rows.column_named({"row"}))))
    return {};
  // Those with no such name take the other columns, in order.
  auto others = rows.columns();
  std::erase_if(others, [&](std::size_t other) { return std::ranges::count(roles, other) > 0; });
  const std::size_t unnamed = std::ranges::count(roles, std::optional<std::size_t>());
  if (unnamed == 3 || (unnamed > 0 && unnamed != others.size())) return {};
  std::vector<std::size_t> columns;
  columns.reserve(roles.size());
  for (std::size_t next = 0; const auto role : roles)
    columns.push_back(role ? *role : others[next++]);
  return std::set(columns.begin(), columns.end()).size() == 3 ? columns
                                                              : std::vector<std::size_t>();
}

// Most tables of three columns that begin with whole numbers are lists of entries, but few of the
// small ones are: those count only if they are also sorted within three rows and columns, or have
// fractions in the last column alone.
bool looks_like_entries(const TableRows& rows) {
  if (rows.columns().size() != 3) return false;
  const auto [down, across, values] =
      std::tuple(rows.first_values(rows.columns()[0]), rows.first_values(rows.columns()[1]),
                 rows.first_values(rows.columns()[2]));
  if (!std::ranges::all_of(down, is_index) || !std::ranges::all_of(across, is_index)) return false;
  std::vector<std::pair<double, double>> places;
  std::ranges::transform(down, across, std::back_inserter(places),
                         [](double row, double column) { return std::pair(row, column); });
  const auto distinct = std::set(places.begin(), places.end()).size();
  if (places.size() > 3) return 2 * distinct > places.size();
  const bool has_fractions =
      std::ranges::any_of(values, [](double value) { return value != std::floor(value); });
  const double largest = std::max(std::ranges::max(down), std::ranges::max(across));
  return distinct == places.size() &&
         (has_fractions || (largest <= 3 && std::ranges::is_sorted(places)));
}

SparseMatrix read_entries(TableRows& rows, const Reading& reading, Account& account) {
  return EntryReader(rows, reading, account).read();
}

}  // namespace warpscope::matrix
