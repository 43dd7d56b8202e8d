#pragma once

#include "kernels/course/common.hpp"

namespace warpscope::kernels {

struct Extent {
  int x = 1;
  int y = 1;
  int z = 1;

  constexpr int count() const { return x * y * z; }
  bool operator==(const Extent&) const = default;
};

struct ThreadReport {
  Extent block;   // blockIdx
  Extent thread;  // threadIdx
  int lane;
  int warp;  // within its block
  int multiprocessor;
  bool has_element;
};

constexpr Extent grid_for(Extent data, Extent block) {
  return {static_cast<int>(blocks_for(data.x, block.x)),
          static_cast<int>(blocks_for(data.y, block.y)),
          static_cast<int>(blocks_for(data.z, block.z))};
}

// Sets each element to its own index, and every thread that was launched fills
// in a report.
void report_threads(int* elements, Extent data, Extent block,
                    ThreadReport* reports);
// Each thread prints one line to standard output.
void print_greetings(int blocks, int threads_per_block);

}  // namespace warpscope::kernels
