#pragma once

#include <vector>

#include "kernels/course/common.hpp"

namespace warpscope::kernels {

// Thrust's inclusive scan. Both throw std::runtime_error or std::bad_alloc.
std::vector<int> scan_in_containers(const std::vector<int>& values);
// With device pointers. It returns when the GPU is done.
void scan_through_pointers(const int* values, int* sums, std::size_t count);

}  // namespace warpscope::kernels
