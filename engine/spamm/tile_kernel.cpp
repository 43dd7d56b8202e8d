#include "engine/spamm/tile_kernel.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <stdexcept>

namespace warpscope::spamm {
namespace {

// A block of C, Rows high and up to two vectors wide, stays in registers while k runs. Inlining
// gives this the instruction set of its caller.
template <class Number, std::size_t Tile, std::size_t VectorBytes, std::size_t Rows>
[[gnu::always_inline]] inline void multiply_tile(const Number* a, const Number* b, Number* c,
                                                 const Number* upcoming) {
  struct Register {
    using Vector [[gnu::vector_size(VectorBytes)]] = Number;
    Vector lanes;
  };
  constexpr std::size_t lanes = VectorBytes / sizeof(Number);
  constexpr std::size_t vectors = std::min<std::size_t>(2, Tile / lanes);
  constexpr std::size_t width = vectors * lanes;
  for (std::size_t column = 0; column < Tile; column += width) {
    for (std::size_t top = 0; top < Tile; top += Rows) {
      std::array<Register, Rows * vectors> sums;
#pragma GCC unroll 16
      for (std::size_t held = 0; held < sums.size(); ++held) {
        const auto offset = (top + held / vectors) * Tile + column + held % vectors * lanes;
        std::memcpy(&sums[held].lanes, c + offset, VectorBytes);
        __builtin_prefetch(upcoming + offset);
      }
#pragma GCC unroll 8
      for (std::size_t k = 0; k < Tile; ++k) {
#pragma GCC unroll 16
        for (std::size_t held = 0; held < sums.size(); ++held) {
          Register from_b;
          std::memcpy(&from_b.lanes, b + k * Tile + column + held % vectors * lanes, VectorBytes);
          sums[held].lanes += a[(top + held / vectors) * Tile + k] * from_b.lanes;
        }
      }
#pragma GCC unroll 16
      for (std::size_t held = 0; held < sums.size(); ++held) {
        const auto offset = (top + held / vectors) * Tile + column + held % vectors * lanes;
        std::memcpy(c + offset, &sums[held].lanes, VectorBytes);
      }
    }
  }
}

template <class Number, int Tile>
void multiply_plain(const Number* a, const Number* b, Number* c, const Number* upcoming) {
  multiply_tile<Number, Tile, 16, 4>(a, b, c, upcoming);
}

#ifdef __x86_64__
template <class Number, int Tile>
[[gnu::target("avx2,fma")]] void multiply_avx2(const Number* a, const Number* b, Number* c,
                                               const Number* upcoming) {
  multiply_tile<Number, Tile, 32, 4>(a, b, c, upcoming);
}

template <class Number, int Tile>
[[gnu::target("avx512f")]] void multiply_avx512(const Number* a, const Number* b, Number* c,
                                                const Number* upcoming) {
  multiply_tile<Number, Tile, 64, 8>(a, b, c, upcoming);
}
#endif

template <class Number, int Tile>
TileKernel<Number> widest_kernel() {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx512f")) return multiply_avx512<Number, Tile>;
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")) {
    return multiply_avx2<Number, Tile>;
  }
#endif
  return multiply_plain<Number, Tile>;
}

}  // namespace

template <class Number>
TileKernel<Number> tile_kernel(int tile) {
  if (tile == 16) return widest_kernel<Number, 16>();
  if (tile == 32) return widest_kernel<Number, 32>();
  if (tile == 64) return widest_kernel<Number, 64>();
  if (tile == 128) return widest_kernel<Number, 128>();
  throw std::invalid_argument("SpAMM: the tile must be 16, 32, 64 or 128");
}

template TileKernel<float> tile_kernel(int);
template TileKernel<double> tile_kernel(int);

}  // namespace warpscope::spamm
