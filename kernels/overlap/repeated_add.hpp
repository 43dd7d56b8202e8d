#pragma once

#include <cstddef>

struct CUstream_st;

namespace warpscope::kernels {

constexpr unsigned repeated_add_threads = 128;

// z[i] = x[i] + y[i] + y[i] + ..., with `repeats` additions.
void repeated_add(const float* x, const float* y, float* z, std::size_t count, int repeats,
                  CUstream_st* stream);

}  // namespace warpscope::kernels
