#pragma once

#include "engine/trace/formats/raw_trace.hpp"

namespace warpscope::imports {

// With its timeline, its figures and its findings. Throws BadInput if there is no work on a GPU.
Run run_of(trace::RawTrace trace, const std::string& file_name);

}  // namespace warpscope::imports
