#pragma once

#include <algorithm>

#include "engine/base/parallel.hpp"

// The CPU's variants. parallel_for shares the values of y among all threads.
namespace warpscope::experiments::transpose {

// The baseline: it moves as many bytes as a transpose, but only copies them.
// It reads and writes along rows, and so uses every cache line in full.
template <class Real>
void cpu_copy(const Real* in, Real* out, std::size_t n, const std::stop_token& stop) {
  parallel_for(static_cast<int>(n), stop, [=](std::size_t y) {
    for (std::size_t x = 0; x < n; ++x) out[y * n + x] = in[y * n + x];
  });
}

// Reads along a row and writes down a column. Each write lands in a different
// cache line, which the CPU fetches whole in order to change one element.
template <class Real>
void cpu_strided_write(const Real* in, Real* out, std::size_t n, const std::stop_token& stop) {
  parallel_for(static_cast<int>(n), stop, [=](std::size_t y) {
    for (std::size_t x = 0; x < n; ++x) out[x * n + y] = in[y * n + x];
  });
}

// Reads down a column and writes along a row. Now each read fetches a whole
// cache line for one element, so on a CPU this need not be any faster.
template <class Real>
void cpu_strided_read(const Real* in, Real* out, std::size_t n, const std::stop_token& stop) {
  parallel_for(static_cast<int>(n), stop, [=](std::size_t y) {
    for (std::size_t x = 0; x < n; ++x) out[y * n + x] = in[x * n + y];
  });
}

// The strided read, one 64 × 64 tile at a time. A tile fits in the cache, so
// the rest of each cache line is still there when the next rows need it. Each
// thread takes a band of 64 rows.
template <class Real>
void cpu_tiles(const Real* in, Real* out, std::size_t n, const std::stop_token& stop) {
  parallel_for(static_cast<int>((n + 63) / 64), stop, [=](std::size_t band) {
    const std::size_t top = band * 64;
    for (std::size_t left = 0; left < n; left += 64) {
      for (std::size_t y = top; y < std::min(top + 64, n); ++y) {
        for (std::size_t x = left; x < std::min(left + 64, n); ++x) out[y * n + x] = in[x * n + y];
      }
    }
  });
}

}  // namespace warpscope::experiments::transpose
