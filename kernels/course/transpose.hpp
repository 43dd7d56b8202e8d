#pragma once

#include <cstdint>
#include <limits>

#include "kernels/course/common.hpp"

namespace warpscope::kernels {

// One for each kernel in transpose.cu, in the same order.
enum class TransposeVariant : std::uint8_t {
  copy,
  strided_write,
  strided_read,
  strided_read_ldg,
  tile,
  padded_tile,
  wide_tile
};

// The kernels compute y * n + x in an int, which must not overflow.
constexpr int largest_transpose_side = 32768;
static_assert(std::int64_t{largest_transpose_side} * largest_transpose_side <=
              std::numeric_limits<int>::max());

// Queues a kernel that writes the transpose of the n × n matrix `in` to `out`.
// Both are row-major, and they must not overlap.
template <class Real>
void transpose(TransposeVariant variant, const Real* in, Real* out, int n,
               CUstream_st* stream);

}  // namespace warpscope::kernels
