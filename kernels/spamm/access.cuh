#pragma once

#include "kernels/spamm/launch.hpp"

namespace warpscope::kernels::spamm {

inline constexpr int warp_lanes = 32;
inline constexpr unsigned whole_warp = 0xffffffff;

// Written so that a NaN norm is kept, and shows in C instead of vanishing.
__device__ inline unsigned keeps(double norm_a, double norm_b, double tau) {
  return !(norm_a * norm_b <= tau);
}

// Called by a whole warp. Norms are not negative, so their bits are in their order, NaN last.
__device__ inline double largest_norm(const double* norms, int count) {
  unsigned long long bits = 0;
  for (int index = threadIdx.x % warp_lanes; index < count; index += warp_lanes) {
    bits = max(bits, static_cast<unsigned long long>(__double_as_longlong(norms[index])));
  }
  for (int distance = warp_lanes / 2; distance > 0; distance /= 2) {
    bits = max(bits, __shfl_xor_sync(whole_warp, bits, distance));
  }
  return __longlong_as_double(static_cast<long long>(bits));
}

// Whether a block of a matrix can be moved 16 bytes at a time, with no test for the edges.
template <class Number>
__device__ bool is_whole_and_aligned(const Matrix<Number>& matrix, int end_row, int end_column) {
  return end_row <= matrix.rows && end_column <= matrix.columns && matrix.leading % 4 == 0 &&
         reinterpret_cast<std::uintptr_t>(matrix.data) % sizeof(float4) == 0;
}

// Past its edges a matrix reads as zeros, so no size has to divide by the tile.
__device__ inline float entry_or_zero(const Matrix<const float>& matrix, int row, int column) {
  const bool inside = row < matrix.rows && column < matrix.columns;
  return inside ? matrix.data[row * matrix.leading + column] : 0.0f;
}

}  // namespace warpscope::kernels::spamm
