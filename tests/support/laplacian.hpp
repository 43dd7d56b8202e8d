#pragma once

#include <string>

namespace warpscope::test {

// The five-point Laplacian of a square grid, as a Matrix Market file.
inline std::string laplacian_file(int side) {
  const auto size = std::to_string(side * side) + " ";
  auto text = "%%MatrixMarket matrix coordinate real symmetric\n" + size + size +
              std::to_string(3 * side * side - 2 * side) + "\n";
  for (int point = 1; point <= side * side; ++point) {
    const auto add = [&](int other, const char* value) {
      text += std::to_string(point) + " " + std::to_string(other) + value;
    };
    add(point, " 4\n");
    if (point % side != 1) add(point - 1, " -1\n");
    if (point > side) add(point - side, " -1\n");
  }
  return text;
}

}  // namespace warpscope::test
