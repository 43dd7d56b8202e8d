#pragma once

#include "engine/experiments/shared/md/simulation.hpp"

namespace warpscope::experiments::md {

// Only the last implementation runs the whole simulation and draws it live. The others start from
// its final state, and run as many steps as fit in a time limit.
void study(Context& context, const std::vector<Implementation>& implementations);

void compare_implementations(Context& context, const std::vector<Implementation>& implementations,
                             Simulation& finished, const Samples& its_rate);
void sweep_sizes(Context& context, const std::vector<Implementation>& implementations);

}  // namespace warpscope::experiments::md
