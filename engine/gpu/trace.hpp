#pragma once

#include <functional>

#include "engine/core/chart.hpp"

namespace warpscope::gpu {

// Runs `work` twice under CUPTI and returns the second run's copies and kernels, in issue order.
// Times are milliseconds from the first call, and streams are numbered as they first appear.
// Throws Unavailable if CUPTI is absent or another tool holds it.
std::vector<Span> trace(const std::function<void()>& work);

}  // namespace warpscope::gpu
