#pragma once

#include "engine/matrix/matrix.hpp"

namespace warpscope::matrix {

// scale · decay^|i−j|
Matrix exponential(int n, double scale, double decay, int tile, const Job& job = {});
// scale / (|i−j|^decay + 1)
Matrix algebraic(int n, double scale, double decay, int tile, const Job& job = {});

// A share of the tiles, chosen by the seed, hold entries from −scale to scale. The rest are empty.
Matrix random_tiles(int n, double scale, double share, int tile, unsigned seed,
                    const Job& job = {});

}  // namespace warpscope::matrix
