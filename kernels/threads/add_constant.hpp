#pragma once

#include <cuda_runtime_api.h>

#include <cstddef>
#include <cstdint>

namespace warpscope::kernels {

void add_constant(std::uint32_t* values, std::size_t count, std::uint32_t constant,
                  cudaStream_t stream);

}  // namespace warpscope::kernels
