#pragma once

namespace warpscope::spamm {

// c += a·b on three tiles, while fetching the tile `upcoming` into the cache.
template <class Number>
using TileKernel = void (*)(const Number* a, const Number* b, Number* c, const Number* upcoming);

// The widest kernel that this processor runs. Throws std::invalid_argument for an unknown tile.
template <class Number>
TileKernel<Number> tile_kernel(int tile);

}  // namespace warpscope::spamm
