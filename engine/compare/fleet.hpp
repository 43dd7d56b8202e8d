#pragma once

#include "engine/model/run.hpp"

namespace warpscope::compare {

// One machine's result file.
struct Node {
  std::string file;
  std::vector<Run> runs;
};

// A page that compares the machines, and flags those that are slow for their GPU model. None unless
// there are several files, each with a label or from a health check.
std::optional<Run> fleet_of(const std::vector<Node>& nodes);

}  // namespace warpscope::compare
