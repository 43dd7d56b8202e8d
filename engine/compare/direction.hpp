#pragma once

#include "engine/model/run.hpp"

// Which figures can be said to get slower. A stored `lower_is_better` is not asked, since older
// files hold it for figures that have no direction.
namespace warpscope::compare {

bool is_speed(const Metric& metric);
bool is_time_or_speed(const Metric& metric);

// Whether it is the measured time or speed of a whole piece of work, so that a slower one is worse.
bool has_direction(const Run& run, const Metric& metric);

}  // namespace warpscope::compare
