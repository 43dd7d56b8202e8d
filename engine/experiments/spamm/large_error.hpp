#pragma once

#include "engine/experiments/spamm/trials.hpp"

// Judges whether a product is exact enough to use, and finds the settings for one that is.
namespace warpscope::experiments::spamm {

// The relative error that is accepted: --max-error, or else 1%.
double error_limit(const Context& context);

// Throws BadInput if rounding alone is above --max-error, naming a precision that was seen to meet
// it.
void require_max_error(const Trials& trials, const Outcome& outcome,
                       MultiplierFactory make_multipliers);

// Warns if the error is above the limit. Unless the user asked to skip that much, the run then ends
// unverified.
std::optional<LargeError> find_large_error(const Trials& trials, const Outcome& timed,
                                           MultiplierFactory make_multipliers);

}  // namespace warpscope::experiments::spamm
