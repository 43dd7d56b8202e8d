#include "engine/core/errors.hpp"

#include <cerrno>
#include <system_error>

namespace warpscope {

std::string last_system_error() { return std::generic_category().message(errno); }

}  // namespace warpscope
