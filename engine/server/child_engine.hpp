#pragma once

#include "engine/measure/context.hpp"

namespace warpscope {

// The command must serve on its standard input and output.
std::unique_ptr<ChildEngine> start_child_engine(std::vector<std::string> command);

}  // namespace warpscope
