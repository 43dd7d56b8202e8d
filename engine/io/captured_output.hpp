#pragma once

#include <functional>
#include <string>

namespace warpscope {

// Runs `work` with standard output captured, and returns what it printed. Throws Failure.
std::string printed_by(const std::function<void()>& work);

}  // namespace warpscope
