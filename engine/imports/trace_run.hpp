#pragma once

#include "engine/trace/formats/raw_trace.hpp"

namespace warpscope::imports {

// Makes a run of a trace, with its timeline, metrics and findings. Throws BadInput if the trace has
// no GPU work.
Run run_of(trace::RawTrace trace, const std::string& file_name);

}  // namespace warpscope::imports
