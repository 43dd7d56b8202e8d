#pragma once

#include "engine/experiments/peer/survey.hpp"

namespace warpscope::experiments::peer {

// Sends the findings, the metrics and the headline. Throws Failure if a pair gave wrong data,
// failed or hung, and Unavailable if no pair could be tested.
void judge_pairs(Context& context, const PairRuns& pairs);

}  // namespace warpscope::experiments::peer
