#pragma once

#include "engine/experiments/norm_map/figures.hpp"

namespace warpscope::experiments::norm_map {

Chart error_chart(const Stages& stages);
Chart work_chart(const Stages& stages);
// The work against τ, before reordering and after.
Chart order_chart(const Stages& stages);
Chart error_parts_chart(const Stages& stages, const Outcome& outcome);

}  // namespace warpscope::experiments::norm_map
