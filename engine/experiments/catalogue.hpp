#pragma once

#include "engine/measure/experiment.hpp"

namespace warpscope {

// Every experiment of this build, in the order of the list in CMakeLists.txt.
std::vector<Experiment> all_experiments();

}  // namespace warpscope
