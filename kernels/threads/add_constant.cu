#include "kernels/threads/add_constant.hpp"

namespace warpscope::kernels {
namespace {

// The grid is rounded up to cover a slice of any length, so the bounds check stops the extra
// threads.
__global__ void add_to_each(std::uint32_t* values, std::size_t count, std::uint32_t constant) {
  const std::size_t index = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (index < count) values[index] += constant;
}

}  // namespace

void add_constant(std::uint32_t* values, std::size_t count, std::uint32_t constant,
                  cudaStream_t stream) {
  constexpr int threads = 256;
  const auto blocks = static_cast<unsigned>((count + threads - 1) / threads);
  add_to_each<<<blocks, threads, 0, stream>>>(values, count, constant);
}

}  // namespace warpscope::kernels
