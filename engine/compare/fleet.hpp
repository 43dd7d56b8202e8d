#pragma once

#include "engine/model/run.hpp"

namespace warpscope::compare {

// One result file. Nothing in it tells whether another file comes from the same machine.
struct Node {
  std::string file;
  std::vector<Run> runs;
};

// A page that compares the files, and flags what is slow for its model of GPU or CPU. None unless
// there are several files, each with a label or from a health check.
std::optional<Run> fleet_of(const std::vector<Node>& nodes);

}  // namespace warpscope::compare
