#pragma once

#include "engine/compare/fleet_members.hpp"

// Findings on a machine that has fewer parts than the others of its kind.
namespace warpscope::compare {

void add_missing_gpus(std::vector<Member>& members);
void add_missing_nvlinks(std::vector<Member>& members);

}  // namespace warpscope::compare
