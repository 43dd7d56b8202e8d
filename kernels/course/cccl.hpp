#pragma once

#include <vector>

#include "kernels/course/common.hpp"

namespace warpscope::kernels {

// Thrust's inclusive scan (prefix sum). Both functions can throw
// std::runtime_error or std::bad_alloc.
std::vector<int> scan_in_containers(const std::vector<int>& values);
// Takes pointers to GPU memory, and returns when the GPU has finished.
void scan_through_pointers(const int* values, int* sums, std::size_t count);

}  // namespace warpscope::kernels
