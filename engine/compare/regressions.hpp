#pragma once

#include "engine/model/run.hpp"

namespace warpscope::compare {

struct Regressions {
  std::vector<std::string> lines;  // one for each cause, the worst first
  int judged = 0;                  // how many times and speeds were compared
};

// What makes the runs of a file B worse than those of a file A.
Regressions regressions_between(const std::vector<Run>& before, const std::vector<Run>& after,
                                double allowed_share);

}  // namespace warpscope::compare
