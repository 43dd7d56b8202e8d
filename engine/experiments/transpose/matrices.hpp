#pragma once

#include <bit>
#include <cmath>

#include "engine/experiments/shared/course.hpp"

namespace warpscope::experiments::transpose {

// A different value for every index. A float cannot hold all whole numbers above 2²⁴, so its bit
// pattern counts up instead.
template <class Real>
Real unique_value(std::size_t index) {
  if constexpr (sizeof(Real) == 8) return static_cast<Real>(index);
  return std::bit_cast<float>(static_cast<std::uint32_t>(index + (1 << 23)));
}

// The input and the output on the host.
template <class Real>
struct Matrices {
  const Context& context;
  std::size_t n;
  Buffer<Real> in{context.hardware(), Memory::pageable, n* n};
  Buffer<Real> out{context.hardware(), Memory::pageable, n* n};

  Matrices(const Context& run, std::size_t side) : context(run), n(side) {
    course::for_each_index(context, n * n, [this](std::size_t index) {
      in.data()[index] = unique_value<Real>(index);
    });
  }

  double bytes_moved() const { return 2 * static_cast<double>(in.bytes()); }

  bool is_right(bool is_copy) const {
    std::atomic<bool> right = true;
    parallel_for(static_cast<std::int64_t>(n), context.stop_token(), [&](int row) {
      const std::size_t first = is_copy ? row * n : row;
      for (std::size_t column = 0; column < n; ++column) {
        if (out.data()[row * n + column] != unique_value<Real>(first + column * (is_copy ? 1 : n)))
          right = false;
      }
    });
    return right;
  }

  // Times one of the functions in cpu_transposes.hpp.
  using Function = void (*)(const Real*, Real*, std::size_t, const std::stop_token&);
  Variant on_host(const Text& name, Function function, bool is_copy = false) const {
    return {in_english(name),
            [this] {
              course::for_each_index(context, n * n,
                                     [this](std::size_t index) { out.data()[index] = NAN; });
            },
            course::timed_on_host(
                [this, function] { function(in.data(), out.data(), n, context.stop_token()); }),
            [this, is_copy] { return is_right(is_copy); }};
  }
};

}  // namespace warpscope::experiments::transpose
