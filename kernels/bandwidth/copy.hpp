#pragma once

#include <cuda_runtime_api.h>

#include <cstddef>

// Copies by a kernel. Each pointer must be aligned to 16 bytes, and may point to pinned host memory
// or to a peer GPU's memory.
namespace warpscope::kernels {

struct Copy {
  void* to = nullptr;
  const void* from = nullptr;
};

void copy_by_kernel(Copy copy, std::size_t bytes, int multiprocessors, cudaStream_t stream);
// One kernel makes both copies, each of `bytes`.
void copy_both_by_kernel(Copy one, Copy other, std::size_t bytes, cudaStream_t stream);

}  // namespace warpscope::kernels
