#pragma once

#include <array>
#include <stop_token>

#include "engine/spamm/norm_map.hpp"
#include "engine/spamm/subnormals.hpp"

namespace warpscope::spamm {

// The milliseconds of a call's norms, planning and product.
using StageTimes = std::array<double, 3>;

// The norms that decided which tile products were kept, and how many were kept.
struct Decisions {
  NormMap a;
  NormMap b;
  std::int64_t kept_products = 0;
  StageTimes times{};
};

// The whole call on all threads: both norm maps, the choice of products, and C. Tiles of C that
// keep nothing are not stored, and C's memory is reused. Flushing subnormals affects the tile
// products alone, and never which are kept. Throws Stopped.
template <class Number>
Decisions multiply_tiled(const TiledMatrix<Number>& a, const TiledMatrix<Number>& b, double tau,
                         TiledMatrix<Number>& c, const std::stop_token& stop = {},
                         Subnormals subnormals = Subnormals::kept);

// How many threads share that call, and every other parallel loop.
int thread_count();

}  // namespace warpscope::spamm
