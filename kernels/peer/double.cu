// With peer access, `from` may point into another GPU's memory. The kernel cannot tell: each load
// just takes longer.
#include "kernels/peer/double.hpp"

namespace warpscope::kernels {
namespace {

__global__ void twice(float* to, const float* from, std::size_t count) {
  const std::size_t index = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (index < count) to[index] = 2 * from[index];
}

}  // namespace

void write_twice(float* to, const float* from, std::size_t count, cudaStream_t stream) {
  constexpr int threads = 256;
  twice<<<static_cast<unsigned>(count / threads + 1), threads, 0, stream>>>(to, from, count);
}

}  // namespace warpscope::kernels
