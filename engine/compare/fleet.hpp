#pragma once

#include "engine/model/run.hpp"

namespace warpscope::compare {

// One machine's result file.
struct Node {
  std::string file;
  std::vector<Run> runs;
};

// A page that sets the machines side by side, and picks out those that are slow for their model of
// GPU. None unless there are several, each labelled or with a health check.
std::optional<Run> fleet_of(const std::vector<Node>& nodes);

}  // namespace warpscope::compare
