#pragma once

#include "engine/experiments/spamm/trials.hpp"

// Tries other tile sizes and precisions on the same matrices, and recommends the fastest.
namespace warpscope::experiments::spamm {

// Throws BadInput if rounding alone is above --max-error, naming a precision that was seen to meet
// it.
void require_max_error(const Trials& trials, const Outcome& outcome,
                       MultiplierFactory make_multipliers);

void announce_advice(Context& context);
// Times each tile at the τ that gives it this run's bound, also in the cheapest precision that is
// exact enough, and recommends the fastest.
void advise(const Trials& trials, const Outcome& timed, MultiplierFactory make_multipliers);

}  // namespace warpscope::experiments::spamm
