#pragma once

#include "engine/experiments/shared/course.hpp"

namespace warpscope::experiments::roofline {

std::vector<Point> measure_course_kernels(Context& context);
// Times the book's square-root loop over a range of array sizes.
void send_root_counting(Context& context);

}  // namespace warpscope::experiments::roofline
