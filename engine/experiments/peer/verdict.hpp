#pragma once

#include "engine/experiments/peer/survey.hpp"

namespace warpscope::experiments::peer {

// The findings, the figures and the sentence. Throws Failure if a pair was wrong or hung, and
// Unavailable if none could be tested.
void judge_pairs(Context& context, const PairRuns& pairs);

}  // namespace warpscope::experiments::peer
