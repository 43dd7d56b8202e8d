#pragma once

#include "engine/experiments/spamm/figures.hpp"

namespace warpscope::experiments::spamm {

Chart error_chart(const Stages& stages);
Chart work_chart(const Stages& stages);
// The work against τ, before reordering and after.
Chart order_chart(const Stages& stages);
Chart error_parts_chart(const Stages& stages, const Outcome& outcome);

}  // namespace warpscope::experiments::spamm
