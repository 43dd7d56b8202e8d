#pragma once

#include <cuda_runtime_api.h>

#include <source_location>

namespace warpscope::gpu {

// Throws OutOfMemory, Unavailable or Failure, as the error warrants.
void check(cudaError_t result, std::source_location where = std::source_location::current());

// A kernel launch returns no error code, so call this after it.
inline void check_launch(std::source_location where = std::source_location::current()) {
  check(cudaGetLastError(), where);
}

}  // namespace warpscope::gpu
