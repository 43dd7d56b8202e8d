#pragma once

#include "engine/base/text.hpp"

namespace warpscope {

// The English name of a series, category, axis or column as format version 1 spelled it. Scripts
// find CSV rows by it, styles rename by it, and runs of different releases are matched by it.
std::string stable_name(const Text& name);

}  // namespace warpscope
