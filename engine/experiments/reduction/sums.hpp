#pragma once

#include "engine/experiments/shared/reduction/input.hpp"
#include "engine/model/bars.hpp"

namespace warpscope::experiments::reduction {

struct Result {
  Text name;
  Role role = Role::first;
  std::string function;  // that a click on its bars shows
  double sum = 0;
  double digits = 0;
  Samples call;
  std::optional<Samples> kernel;

  // Marks a point as a measurement of this variant.
  Point marked(Point point) const {
    point.function = function;
    return point;
  }
};

// The first result must be the CPU's loop.
void send_results(Context& context, const std::vector<Result>& results, double exact);

}  // namespace warpscope::experiments::reduction
