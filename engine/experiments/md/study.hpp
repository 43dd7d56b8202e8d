#pragma once

#include "engine/experiments/md/simulation.hpp"

namespace warpscope::experiments::md {

// The last way runs the whole simulation, live. The others go on from its end, for as many steps as
// fit a time cap.
void study(Context& context, const std::vector<Way>& ways);

void compare_ways(Context& context, const std::vector<Way>& ways, Simulation& finished,
                  const Samples& its_rate);
void sweep_sizes(Context& context, const std::vector<Way>& ways);

}  // namespace warpscope::experiments::md
