#pragma once

#include <cmath>

#include "kernels/course/common.hpp"

namespace warpscope::kernels {

// The book's problem: count up until the square root is 100. From 0, that ends at 10,000.
constexpr int root_to_reach = 100;

template <class Real>
struct Intensity {
  // A block takes this many elements, and the count must be a multiple.
  static constexpr int chunk = 256 * 2 * Pack<Real>::size;

  // out[i] = in[i] + turns, by that many multiply-adds.
  static void multiply_add(const Real* in, Real* out, std::size_t count, int turns,
                           CUstream_st* stream);
  static void count_to_root(Real* values, std::size_t count, CUstream_st* stream);
};

}  // namespace warpscope::kernels
