#include "engine/matrix/row_split.hpp"

#include <numeric>

namespace warpscope::matrix {

std::vector<double> work_by_row(const NormMaps& norms, double tau) {
  std::vector<double> work;
  work.reserve(norms.a.rows.size());
  for (const auto& row : norms.a.rows)
    work.push_back(static_cast<double>(norms.count_kept(row, tau)));
  return work;
}

RowSplit split_rows(const std::vector<double>& weights, int workers, int parts) {
  const int pieces = workers * parts;
  const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
  const auto rows = static_cast<int>(weights.size());
  RowSplit split(workers);
  double before = 0;
  for (int row = 0; row < rows; before += weights[row++]) {
    // A row goes to the piece that its middle falls in.
    const double middle = total > 0 ? (before + weights[row] / 2) / total : (row + 0.5) / rows;
    auto& ranges = split[std::min(static_cast<int>(middle * pieces), pieces - 1) % workers];
    if (ranges.empty() || ranges.back().first + ranges.back().count != row)
      ranges.push_back({row, 0});
    ++ranges.back().count;
  }
  return split;
}

}  // namespace warpscope::matrix
