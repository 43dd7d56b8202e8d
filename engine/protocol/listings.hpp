#pragma once

#include "engine/model/description.hpp"
#include "engine/system/hardware.hpp"

// What `list --json` and `devices --json` print, with the keys that the stream uses.
namespace warpscope {

std::string listing_as_json(std::vector<Description> experiments);
std::string listing_as_json(std::vector<Gpu> gpus);

}  // namespace warpscope
