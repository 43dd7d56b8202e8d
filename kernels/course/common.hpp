#pragma once

#include <cstddef>

struct CUstream_st;

namespace warpscope::kernels {

constexpr int warp_size = 32;

// Enough blocks for `count` threads. Plain division would round down, and
// leave the last few elements without a thread.
constexpr unsigned blocks_for(std::size_t count,
                              std::size_t threads_per_block) {
  return static_cast<unsigned>((count + threads_per_block - 1) /
                               threads_per_block);
}

// 16 bytes, which one instruction can load: four floats, or two doubles.
template <class Real>
struct alignas(16) Pack {
  static constexpr int size = 16 / sizeof(Real);
  Real at[size];  // NOLINT(modernize-avoid-c-arrays): kernels index it
};

}  // namespace warpscope::kernels
