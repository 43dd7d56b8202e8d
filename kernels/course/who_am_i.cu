// All threads run the same code. What sets one apart is where it stands: in which block of the
// grid (blockIdx), and where in that block (threadIdx).
#include <cstdio>

#include "kernels/course/who_am_i.hpp"

namespace warpscope::kernels {
namespace {

__device__ ThreadReport ask_the_hardware() {
  ThreadReport report{{int(blockIdx.x), int(blockIdx.y), int(blockIdx.z)},
                      {int(threadIdx.x), int(threadIdx.y), int(threadIdx.z)}};
  asm("mov.u32 %0, %%laneid;" : "=r"(report.lane));
  asm("mov.u32 %0, %%smid;" : "=r"(report.multiprocessor));
  // A block is cut into warps along x first, then y, then z.
  report.warp = ((threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x) / warp_size;
  return report;
}

__global__ void who_am_i(int* elements, Extent data, ThreadReport* reports) {
  const int x = blockIdx.x * blockDim.x + threadIdx.x;
  const int y = blockIdx.y * blockDim.y + threadIdx.y;
  const int z = blockIdx.z * blockDim.z + threadIdx.z;
  ThreadReport& mine = reports[(z * gridDim.y * blockDim.y + y) * gridDim.x * blockDim.x + x];
  mine = ask_the_hardware();

  // The guard. Blocks come whole, so the last ones reach past the data.
  if (x >= data.x || y >= data.y || z >= data.z) return;
  const int index = (z * data.y + y) * data.x + x;
  elements[index] = index;
  mine.has_element = true;
}

__global__ void greet() { printf("block %u, thread %u\n", blockIdx.x, threadIdx.x); }

dim3 as_dim3(Extent extent) { return dim3(extent.x, extent.y, extent.z); }

}  // namespace

void report_threads(int* elements, Extent data, Extent block, ThreadReport* reports) {
  who_am_i<<<as_dim3(grid_for(data, block)), as_dim3(block)>>>(elements, data, reports);
}

void print_greetings(int blocks, int threads_per_block) { greet<<<blocks, threads_per_block>>>(); }

}  // namespace warpscope::kernels
