#pragma once

#include "engine/experiments/shared/course.hpp"

namespace warpscope::experiments::roofline {

// The measurements that are kept while the marker is dragged. Each point is a speed in GFLOP/s
// against an intensity in operations per byte.
struct Roofs {
  std::array<std::vector<Point>, 2> sweeps;  // in float and in double
  std::vector<Point> others;
};

Point point_of(const course::Work& work, Text label = {});
void send_roofline(const Context& context, const Roofs& roofs, const course::Work& chosen);

}  // namespace warpscope::experiments::roofline
