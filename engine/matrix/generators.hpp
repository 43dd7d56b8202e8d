#pragma once

#include "engine/matrix/matrix.hpp"

// Square matrices whose entries depend only on their distance from the diagonal.
namespace warpscope::matrix {

// scale · decay^|i−j|
Matrix exponential(int n, double scale, double decay, int tile, const Job& job = {});
// scale / (|i−j|^decay + 1)
Matrix algebraic(int n, double scale, double decay, int tile, const Job& job = {});

}  // namespace warpscope::matrix
