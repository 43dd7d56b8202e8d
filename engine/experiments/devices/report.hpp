#pragma once

#include "engine/measure/context.hpp"

namespace warpscope::experiments::devices {

// `try_gpu` says whether some data survives a trip to the GPU and back. It may throw Failure.
void study(Context& context, const std::function<bool(Context&, const Gpu&)>& try_gpu);

}  // namespace warpscope::experiments::devices
