#pragma once

#include "engine/model/chart.hpp"

namespace warpscope::trace {

// Gives starts to spans of which only the ends are known. An event recorded before an operation
// would not do: it fires while the operation still waits for a busy engine. So each is taken to
// start when its stream and its engine were last free. Spans must be in the order of issue.
void estimate_starts(std::vector<Span>& spans, int copy_engines);

}  // namespace warpscope::trace
