#pragma once

#include <stdexcept>
#include <string>

#include "engine/spamm/spamm.hpp"

namespace warpscope::spamm {

inline void require(bool holds, const char* rule) {
  if (!holds) throw std::invalid_argument(std::string("SpAMM: ") + rule);
}

inline void check_shape(const Product& product) {
  for (const int side : {product.m, product.n, product.k}) {
    require(side >= 1 && side <= 1'000'000, "m, n and k must be from 1 to 1,000,000");
  }
  const int tile = product.tile;
  require(tile == 16 || tile == 32 || tile == 64 || tile == 128,
          "the tile must be 16, 32, 64 or 128");
}

inline void check_arguments(const Product& product) {
  check_shape(product);
  require(product.a && product.b && product.c, "a matrix is null");
  require(product.lda >= product.k && product.ldb >= product.n && product.ldc >= product.n,
          "a leading dimension is shorter than its row");
  require(product.tau >= 0, "tau must not be negative");
}

// Of one entry of A or B, and of C.
inline std::size_t input_bytes(Precision precision) {
  return precision == Precision::fp64                                   ? 8
         : precision == Precision::fp16 || precision == Precision::bf16 ? 2
                                                                        : 4;
}
inline std::size_t output_bytes(Precision precision) {
  return precision == Precision::fp64 ? 8 : 4;
}

}  // namespace warpscope::spamm
