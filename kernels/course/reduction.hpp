#pragma once

#include <cstdint>

#include "kernels/course/common.hpp"

namespace warpscope::kernels {

// The book's variants 1 to 9 in order, then ours and CUB's.
enum class ReductionVariant : std::uint8_t {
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

// Variants 1 to 3 leave one sum for each block, and the host adds them up.
constexpr bool ends_on_host(ReductionVariant variant) {
  return variant <= ReductionVariant::dynamic_shared;
}

// Variants 4 to 7 add the blocks' sums to one total with atomicAdd.
constexpr bool ends_atomically(ReductionVariant variant) {
  return !ends_on_host(variant) && variant < ReductionVariant::two_passes;
}

// Variants 8 and 9 launch this many blocks in their first pass, and one block
// of this many threads in their second.
constexpr int first_pass_blocks = 10240;
constexpr int second_pass_threads = 1024;

// Our variant launches at most this many blocks, of this many threads.
constexpr int most_wide_blocks = 2048;
constexpr int wide_threads = 512;

// The sum of `count` numbers in GPU memory.
template <class Real>
struct Reduction {
  Real* values;  // aligned to 16 bytes; variant 1 overwrites them
  std::size_t count;
  int threads;  // per block in variants 1 to 9: a power of two, 32 to 1024

  // How many results a variant leaves at the start of its scratch memory.
  std::size_t results(ReductionVariant variant) const {
    return ends_on_host(variant) ? blocks_for(count, threads) : 1;
  }
  std::size_t scratch_bytes(ReductionVariant variant) const;
  // Queues the kernels. Variants 4 to 7 need the first result to be zero.
  void run(ReductionVariant variant, void* scratch, CUstream_st* stream) const;
  // The address of the __device__ array that variant 9 and ours use as their
  // scratch memory, so that a call allocates nothing.
  static void* static_scratch();
};

// In reduction_wide.cu.
template <class Real>
void launch_wide_sum(const Real* values, std::size_t count, void* scratch,
                     CUstream_st* stream);

// In cccl.cu. Returns the bytes of scratch memory that it needs.
template <class Real>
std::size_t sum_with_cub(Real* values, std::size_t count, void* scratch,
                         CUstream_st* stream);

}  // namespace warpscope::kernels
