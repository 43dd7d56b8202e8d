// Managed memory has no pages until someone touches it. Each first touch here is a page fault,
// which the driver answers with a page on the GPU, evicting another if the GPU is full.
#include "kernels/course/touch.hpp"

namespace warpscope::kernels {
namespace {

__global__ void write_indices(std::uint64_t* words, std::size_t before, std::size_t count) {
  const std::size_t index = std::size_t(blockIdx.x) * blockDim.x + threadIdx.x;
  if (index < count) words[index] = before + index + 1;
}

}  // namespace

void touch(std::uint64_t* words, std::size_t before, std::size_t count) {
  write_indices<<<blocks_for(count, 1024), 1024>>>(words, before, count);
}

}  // namespace warpscope::kernels
