#pragma once

#include <numeric>
#include <vector>

#include "engine/base/parallel.hpp"
#include "engine/experiments/shared/reduction/expected_sums.hpp"

namespace warpscope::experiments::reduction {

// The plain loop: one long chain of additions on one CPU thread. Each addition
// rounds, and the larger the sum grows, the more of each element is lost.
template <class Real>
Real sum_in_order(const Real* values, std::size_t count) {
  Real sum = 0;
  for (std::size_t i = 0; i < count; ++i) sum += values[i];
  return sum;
}

inline constexpr std::size_t leaf_size = 32;

// The same elements, added as a tree: sum each half, then add the two sums.
// The operands of each addition are about the same size, so little is lost.
template <class Real>
Real sum_as_tree(const Real* values, std::size_t count) {
  if (count <= leaf_size) return sum_in_order(values, count);
  const std::size_t half = count / 2;
  return sum_as_tree(values, half) + sum_as_tree(values + half, count - half);
}

inline constexpr std::size_t piece_size = 1 << 16;

// All CPU threads share the array in pieces. The running sums are doubles, so
// a sum of floats loses next to nothing until it is rounded at the end.
template <class Real>
Real sum_in_double(const Real* values, std::size_t count, const std::stop_token& stop) {
  std::vector<double> sums((count + piece_size - 1) / piece_size);
  parallel_for(std::ssize(sums), stop, [&](int piece) {
    const std::size_t begin = piece * piece_size;
    const std::size_t end = std::min(begin + piece_size, count);
    sums[piece] = std::transform_reduce(values + begin, values + end, 0.0, std::plus(),
                                        [](Real value) -> double { return value; });
  });
  return static_cast<Real>(std::reduce(sums.begin(), sums.end()));
}

template <class Real>
Range expected_of_tree(const ExpectedSums<Real>& expected) {
  return expected.after_additions(leaf_size + expected.tree_depth(expected.count));
}

template <class Real>
Range expected_in_double(const ExpectedSums<Real>& expected) {
  // An addition in double counts for a tiny fraction of one in float.
  constexpr double weight =
      std::numeric_limits<double>::epsilon() / std::numeric_limits<Real>::epsilon();
  const auto additions =
      static_cast<double>(piece_size + kernels::blocks_for(expected.count, piece_size));
  return expected.after_additions(additions * weight + 1);
}

}  // namespace warpscope::experiments::reduction
