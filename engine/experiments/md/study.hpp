#pragma once

#include "engine/experiments/shared/md/simulation.hpp"

namespace warpscope::experiments::md {

// The last way runs the whole simulation, live. The others go on from its end, for as many steps as
// fit a time cap.
void study(Context& context, const std::vector<Implementation>& implementations);

void compare_implementations(Context& context, const std::vector<Implementation>& implementations,
                             Simulation& finished, const Samples& its_rate);
void sweep_sizes(Context& context, const std::vector<Implementation>& implementations);

}  // namespace warpscope::experiments::md
