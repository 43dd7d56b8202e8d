#pragma once

#include "engine/model/run.hpp"

namespace warpscope::trace {

// Adds the metrics and findings to a run whose first chart is an imported timeline.
void add_trace_findings(Run& run);

}  // namespace warpscope::trace
