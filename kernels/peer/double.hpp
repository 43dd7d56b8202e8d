#pragma once

#include <cuda_runtime_api.h>

#include <cstddef>

namespace warpscope::kernels {

void write_twice(float* to, const float* from, std::size_t count, cudaStream_t stream);

}  // namespace warpscope::kernels
