// A kernel too simple to be wrong, so that every failure belongs to its launch.
#include "kernels/course/count_up.hpp"

namespace warpscope::kernels {
namespace {

__global__ void count_with_guard(int* elements, int count) {
  const int index = blockIdx.x * blockDim.x + threadIdx.x;
  if (index < count) elements[index] = index;
}

// The spare threads of the last block write whatever lies behind the array.
__global__ void count_without_guard(int* elements) {
  const int index = blockIdx.x * blockDim.x + threadIdx.x;
  elements[index] = index;
}

}  // namespace

// A launch returns nothing. Only cudaGetLastError() says whether the GPU took it.
void count_up(int* elements, int count, const Launch& launch) {
  if (launch.is_guarded) {
    count_with_guard<<<launch.blocks, launch.threads, launch.shared_bytes>>>(elements, count);
  } else {
    count_without_guard<<<launch.blocks, launch.threads, launch.shared_bytes>>>(elements);
  }
}

}  // namespace warpscope::kernels
