#pragma once

#include "engine/measure/context.hpp"
#include "kernels/course/transpose.hpp"

namespace warpscope::experiments::transpose {

Text name_of(kernels::Transpose way);
// What the first warp touches in global and in shared memory, from the kernels' index functions.
void send_warp_pictures(const Context& context, int n, int element_bytes);

}  // namespace warpscope::experiments::transpose
