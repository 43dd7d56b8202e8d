#pragma once

#include <cmath>

#include "kernels/course/common.hpp"

namespace warpscope::kernels {

// The book's problem: count up until the square root is 100. From 0, that ends
// at 10,000.
constexpr int root_to_reach = 100;

template <class Real>
struct Intensity {
  // A block processes this many elements. `count` must be a multiple of it.
  static constexpr int chunk = 256 * 2 * Pack<Real>::size;

  // Sets out[i] = in[i] + iterations, with one multiply-add per iteration.
  static void multiply_add(const Real* in, Real* out, std::size_t count,
                           int iterations, CUstream_st* stream);
  static void count_to_root(Real* values, std::size_t count,
                            CUstream_st* stream);
};

}  // namespace warpscope::kernels
