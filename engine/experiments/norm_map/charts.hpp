#pragma once

#include "engine/experiments/norm_map/stages.hpp"

namespace warpscope::experiments::norm_map {

// The norms of A and of B, with unused tiles dimmed, and the products that each tile of C keeps.
std::vector<Chart> map_charts(const matrix::NormMaps& norms, double tau,
                              const std::stop_token& stop);

Chart error_chart(const Stages& stages);
Chart work_chart(const Stages& stages);

}  // namespace warpscope::experiments::norm_map
