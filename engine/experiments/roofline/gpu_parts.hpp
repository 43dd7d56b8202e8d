#pragma once

#include "engine/experiments/shared/course.hpp"

namespace warpscope::experiments::roofline {

std::vector<Point> measure_course_kernels(Context& context);
// The book's problem, against its size.
void send_root_counting(Context& context);

}  // namespace warpscope::experiments::roofline
