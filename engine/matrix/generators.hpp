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

// scale · decay^distance between seeded points in a cube, one per unit of volume, in random order.
Matrix cluster(int n, double scale, double decay, unsigned seed, int tile, const Job& job = {});

// The Hamiltonian of a chain whose bonds are alternately strong and weak. Half of its states lie
// below a gap of this width, and all lie between −2 and 2.
Matrix gapped_chain(int n, double gap, int tile, const Job& job = {});

}  // namespace warpscope::matrix
