#pragma once

#include "engine/measure/context.hpp"

namespace warpscope::experiments::transpose {

// Draws the sectors of global memory and the banks of shared memory that the first warp touches.
void send_warp_pictures(const Context& context, int n, int element_bytes);

}  // namespace warpscope::experiments::transpose
