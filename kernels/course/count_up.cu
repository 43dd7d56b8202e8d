// elements[i] = i. The kernels are kept this simple so that every failure comes
// from how they are launched.
#include "kernels/course/count_up.hpp"

namespace warpscope::kernels {
namespace {

// The grid is rounded up to whole blocks, so it can have more threads than
// there are elements. The guard, index < count, keeps the extra threads from
// writing.
__global__ void count_with_guard(int* elements, int count) {
  const int index = blockIdx.x * blockDim.x + threadIdx.x;
  if (index < count) elements[index] = index;
}

// The same kernel without its guard. The extra threads of the last block
// overwrite whatever follows the array, and CUDA usually reports no error.
__global__ void count_without_guard(int* elements) {
  const int index = blockIdx.x * blockDim.x + threadIdx.x;
  elements[index] = index;
}

}  // namespace

// A launch returns nothing. Only cudaGetLastError() says whether it was
// accepted.
void count_up(int* elements, int count, const Launch& launch) {
  if (launch.is_guarded) {
    count_with_guard<<<launch.blocks, launch.threads, launch.shared_bytes>>>(
        elements, count);
  } else {
    count_without_guard<<<launch.blocks, launch.threads, launch.shared_bytes>>>(
        elements);
  }
}

}  // namespace warpscope::kernels
