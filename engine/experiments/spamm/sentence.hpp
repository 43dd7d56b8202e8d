#pragma once

#include "engine/experiments/spamm/outcome.hpp"
#include "engine/experiments/spamm/stages.hpp"

namespace warpscope::experiments::spamm {

// The headline: what is wrong with the product or its timing, or else which product to use.
Text sentence_for(const Stages& stages, const Outcome& outcome);

}  // namespace warpscope::experiments::spamm
