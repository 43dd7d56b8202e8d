#pragma once

#include "engine/experiments/peer/survey.hpp"

namespace warpscope::experiments::peer {

// The maps, the curves and the tables of checks.
void send_pair_charts(Context& context, const PairRuns& pairs);
// Quoted results from a machine with four GPUs, for users who have only one.
void send_quoted_pairs(Context& context);

}  // namespace warpscope::experiments::peer
