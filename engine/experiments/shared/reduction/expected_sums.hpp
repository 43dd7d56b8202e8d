#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

#include "engine/model/parameter.hpp"
#include "kernels/course/reduction.hpp"

namespace warpscope::experiments::reduction {

// Every element of the timed input.
inline constexpr double element = 1.23;

// The result of `sum += term`, done `count` times from 0 with a positive term. Between two powers
// of two the sum soon grows in equal steps, so most of the additions can be skipped.
template <class Real>
Real add_repeatedly(Real term, std::size_t count) {
  Real sum = 0;
  int steady = 0;  // additions in a row that stayed below the same power of two
  while (count > 0) {
    const Real before = sum;
    sum += term;
    --count;
    if (sum == before) break;
    steady = std::ilogb(sum) == std::ilogb(before) ? steady + 1 : 0;
    // The first of them may differ from the rest, because a tie rounds to an even number.
    if (steady < 2) continue;
    const Real step = sum - before;
    const Real room = std::ldexp(Real{1}, std::ilogb(sum) + 1) - sum;
    const auto skipped = std::min(count, static_cast<std::size_t>(room / step / 2));
    sum += static_cast<Real>(skipped) * step;
    count -= skipped;
  }
  return sum;
}

// What a correct implementation can give for the sum of `count` copies of 1.23.
//
// A long chain of additions can be tens of percent off, so no tolerance suits it: its result is
// predicted instead. Once such a chain has stopped growing, its result cannot show that elements
// were lost. The check on whole numbers does show that.
template <class Real>
struct ExpectedSums {
  std::size_t count;

  // For any order in which no element passes through more than `additions` additions.
  Range after_additions(double additions) const {
    // Two more, for the roundings of this formula.
    const double units = (additions + 2) * std::numeric_limits<Real>::epsilon() / 2;
    const double exact = static_cast<double>(count) * static_cast<Real>(element);
    const double error = exact * (units < 0.5 ? units / (1 - units) : INFINITY);
    return {exact - error, exact + error};
  }

  // For one loop over all the elements.
  Range of_loop() const {
    const double sum = add_repeatedly(static_cast<Real>(element), count);
    return {sum, sum};
  }

  // For a tree in each block of `threads`, and then a chain of the blocks' sums in any order.
  Range of_block_chain(int threads) const {
    // A full block's tree only ever doubles its values, which is exact.
    const Real full = static_cast<Real>(element) * static_cast<Real>(threads);
    const unsigned blocks = kernels::blocks_for(count, threads);
    // A partial block adds between nothing and `full`. Rounding never makes the larger of two sums
    // the smaller, so the total lies between those two cases, wherever that block comes.
    const double low = add_repeatedly(full, count / threads);
    const double high = add_repeatedly(full, blocks);
    // With few blocks, the general bound is the tighter one.
    const auto bound = after_additions(tree_depth(threads) + blocks);
    return {std::max(low, bound.low), std::min(high, bound.high)};
  }

  // `resident_threads` is how many threads the whole GPU can hold at once.
  Range of_gpu(kernels::ReductionVariant variant, int threads, int resident_threads) const {
    using kernels::ReductionVariant;
    if (variant < ReductionVariant::two_passes) return of_block_chain(threads);
    const auto share_of = [&](int all_threads) -> double {
      return kernels::blocks_for(count, all_threads);
    };
    // CUB does not document its order. It launches enough blocks to fill the GPU several times
    // over, and its tiles, trees and second pass take far fewer than 256 additions.
    if (variant == ReductionVariant::cub) return after_additions(share_of(resident_threads) + 256);
    // Here the last chunk, the trees and the second pass take fewer than 64.
    if (variant == ReductionVariant::wide_loads)
      return after_additions(share_of(kernels::most_wide_blocks * kernels::wide_threads) + 64);
    return after_additions(
        share_of(kernels::first_pass_blocks * threads) + tree_depth(threads) +
        kernels::blocks_for(kernels::first_pass_blocks, kernels::second_pass_threads) +
        tree_depth(kernels::second_pass_threads));
  }

  static double tree_depth(std::size_t leaves) {
    return static_cast<double>(std::bit_width(leaves - 1));
  }
};

inline bool lies_in(const Range& range, double sum) {
  return sum >= range.low && sum <= range.high;
}

}  // namespace warpscope::experiments::reduction
