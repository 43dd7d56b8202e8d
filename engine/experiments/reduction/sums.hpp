#pragma once

#include "engine/experiments/shared/reduction/input.hpp"
#include "engine/model/bars.hpp"

namespace warpscope::experiments::reduction {

struct Result {
  Text name;
  Role role = Role::first;
  double sum = 0;
  double digits = 0;
  Samples call;
  std::optional<Samples> kernel;
};

// The first is the CPU's loop.
void send_results(Context& context, const std::vector<Result>& results, double exact);

}  // namespace warpscope::experiments::reduction
