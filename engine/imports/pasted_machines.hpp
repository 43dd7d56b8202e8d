#pragma once

#include "engine/imports/tools.hpp"

namespace warpscope::imports {

// Sorts the outputs of one text by the machine that each seems to come from.
std::vector<std::vector<ToolOutput>> machines_among(std::vector<ToolOutput> outputs);

}  // namespace warpscope::imports
