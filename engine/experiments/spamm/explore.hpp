#pragma once

#include "engine/experiments/spamm/trials.hpp"

namespace warpscope::experiments::spamm {

// Adds real, checked products at other thresholds to the curves of error and of speed-up, leaving
// out those that would take long. The next run on these operands goes on from there.
void explore_thresholds(const Trials& trials, const Outcome& timed);

}  // namespace warpscope::experiments::spamm
