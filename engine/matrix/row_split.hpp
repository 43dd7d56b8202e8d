#pragma once

#include "engine/matrix/threshold.hpp"

// Sharing the rows of tiles of C among workers.
namespace warpscope::matrix {

struct RowRange {
  int first = 0;
  int count = 0;
  bool operator==(const RowRange&) const = default;
};

// For each worker, its ranges from top to bottom.
using RowSplit = std::vector<std::vector<RowRange>>;

// The products that each row of tiles keeps.
std::vector<double> work_by_row(const NormMaps& norms, double tau);

// Cuts the rows into `parts` pieces for each worker, as equal in weight as whole rows allow, and
// assigns them round-robin. With too few rows some workers get none.
RowSplit split_rows(const std::vector<double>& weights, int workers, int parts);

}  // namespace warpscope::matrix
