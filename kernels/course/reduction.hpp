#pragma once

#include <cstdint>

#include "kernels/course/common.hpp"

namespace warpscope::kernels {

// In the book's order, from rung 1.
enum class Rung : std::uint8_t {
  global_tree,
  static_shared,
  dynamic_shared,
  atomic,
  warp_barriers,
  shuffle,
  cooperative_groups,
  two_passes,
  static_scratch,
  wide_loads,
  cub
};

// Rungs that leave a sum for each block to the host, and those that add them up atomically.
constexpr bool ends_on_host(Rung rung) { return rung <= Rung::dynamic_shared; }
constexpr bool ends_atomically(Rung rung) { return !ends_on_host(rung) && rung < Rung::two_passes; }

// In each round of the tree, `half` threads add the upper half of the live values to the lower.
constexpr bool adds_in_round(unsigned thread, unsigned half) { return thread < half; }

constexpr int striding_blocks = 10240;

template <class Real>
struct Reduction {
  Real* values;  // on 16 bytes; the global tree destroys them
  std::size_t count;
  int threads;  // in a block of the book's rungs: a power of two from 32 to 1024

  // How many results a rung leaves at the start of its scratch memory.
  std::size_t results(Rung rung) const {
    return ends_on_host(rung) ? blocks_for(count, threads) : 1;
  }
  std::size_t scratch_bytes(Rung rung) const;
  // Rungs that end atomically need the first result to be zero.
  void run(Rung rung, void* scratch, CUstream_st* stream) const;
  // The array that stands in for an allocation from rung 9 on.
  static void* static_scratch();

  // Each has a file of its own.
  void run_wide_loads(void* scratch, CUstream_st* stream) const;
  std::size_t run_cub(void* scratch, CUstream_st* stream) const;
};

}  // namespace warpscope::kernels
