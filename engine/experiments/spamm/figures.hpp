#pragma once

#include "engine/experiments/spamm/outcome.hpp"
#include "engine/experiments/spamm/stages.hpp"

namespace warpscope::experiments::spamm {

// Sends the metrics and the headline. Metrics that are not known yet go as placeholders.
void send_figures(Context& context, const Stages& stages, const Outcome& outcome);

}  // namespace warpscope::experiments::spamm
