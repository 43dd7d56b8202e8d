#pragma once

#include "engine/experiments/norm_map/gpu_matrices.hpp"
#include "engine/experiments/norm_map/trials.hpp"

namespace warpscope::experiments::norm_map {

// Checks and times every rung of the product and of the norm map.
void draw_ladders(const Trials& trials, const std::shared_ptr<CardMatrices>& matrices, double tau);

// The product shared among the run's cards, with the charts of its workers.
Multipliers split_multipliers(Context& context, const Operands& operands,
                              const std::shared_ptr<CardMatrices>& matrices);

}  // namespace warpscope::experiments::norm_map
