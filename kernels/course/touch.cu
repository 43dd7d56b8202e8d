// Managed memory has no physical pages until it is first accessed ("touched").
#include "kernels/course/touch.hpp"

namespace warpscope::kernels {
namespace {

// Each thread writes one word. In managed memory the first write to a page
// causes a page fault. The driver then allocates the page on the GPU, and
// evicts another if GPU memory is full.
__global__ void write_indices(std::uint64_t* words, std::size_t before,
                              std::size_t count) {
  const std::size_t index = std::size_t(blockIdx.x) * blockDim.x + threadIdx.x;
  if (index < count) words[index] = before + index + 1;
}

}  // namespace

void touch(std::uint64_t* words, std::size_t before, std::size_t count) {
  write_indices<<<blocks_for(count, 1024), 1024>>>(words, before, count);
}

}  // namespace warpscope::kernels
