#pragma once

#include <map>

#include "engine/matrix/matrix.hpp"

namespace warpscope::matrix {

// Gathers entries that come in any order into their tiles. Entries at the same place add up.
class TileCollector {
 public:
  TileCollector(Shape shape, const Job& job);

  // Returns the sum at that place. Throws OutOfMemory.
  double add(int row, int column, double value);
  Matrix finish() &&;

 private:
  Shape shape_;
  const Job& job_;
  std::vector<std::map<int, std::vector<double>>> rows_;
  double tile_count_ = 0;
  // Most files bring the entries of a tile in runs.
  std::pair<int, int> last_place_{-1, -1};
  double* last_tile_ = nullptr;
};

}  // namespace warpscope::matrix
