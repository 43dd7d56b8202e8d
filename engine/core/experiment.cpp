#include "engine/core/experiment.hpp"

#include <algorithm>

namespace warpscope {

const Parameter* Description::parameter(std::string_view flag) const {
  const auto found = std::ranges::find(parameters, flag, &Parameter::name);
  return found == parameters.end() ? nullptr : &*found;
}

}  // namespace warpscope
