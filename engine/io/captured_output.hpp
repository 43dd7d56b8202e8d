#pragma once

#include <functional>
#include <string>

namespace warpscope {

// What some work writes to standard output, which is kept from going there. Throws Failure.
std::string printed_by(const std::function<void()>& work);

}  // namespace warpscope
