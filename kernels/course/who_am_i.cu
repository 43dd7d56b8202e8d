// All threads run the same code. They differ only in their position: which
// block of the grid they are in (blockIdx), and where in that block
// (threadIdx).
#include <cstdio>

#include "kernels/course/who_am_i.hpp"

namespace warpscope::kernels {
namespace {

// Each thread computes its coordinates in the whole grid, reports where it ran,
// and writes its element if it has one.
__global__ void who_am_i(int* elements, Extent data, ThreadReport* reports) {
  const int x = blockIdx.x * blockDim.x + threadIdx.x;
  const int y = blockIdx.y * blockDim.y + threadIdx.y;
  const int z = blockIdx.z * blockDim.z + threadIdx.z;

  ThreadReport report{{int(blockIdx.x), int(blockIdx.y), int(blockIdx.z)},
                      {int(threadIdx.x), int(threadIdx.y), int(threadIdx.z)}};
  // The hardware keeps the lane and the multiprocessor in special registers.
  asm("mov.u32 %0, %%laneid;" : "=r"(report.lane));
  asm("mov.u32 %0, %%smid;" : "=r"(report.multiprocessor));
  // A block's threads are numbered along x first, then y, then z. Each 32
  // consecutive threads form a warp.
  const unsigned rank =
      (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
  report.warp = rank / warp_size;

  // Every thread of the grid has a report, even if it has no element.
  const unsigned grid_width = gridDim.x * blockDim.x;
  const unsigned grid_height = gridDim.y * blockDim.y;
  ThreadReport& mine = reports[(z * grid_height + y) * grid_width + x];
  mine = report;

  // The guard. Only whole blocks are launched, so some reach past the data.
  if (x >= data.x || y >= data.y || z >= data.z) return;
  const int index = (z * data.y + y) * data.x + x;
  elements[index] = index;
  mine.has_element = true;
}

// A kernel can call printf. Its lines appear when the host next synchronises,
// and the blocks print in no fixed order.
__global__ void greet() {
  printf("block %u, thread %u\n", blockIdx.x, threadIdx.x);
}

dim3 as_dim3(Extent extent) { return dim3(extent.x, extent.y, extent.z); }

}  // namespace

void report_threads(int* elements, Extent data, Extent block,
                    ThreadReport* reports) {
  const Extent grid = grid_for(data, block);
  who_am_i<<<as_dim3(grid), as_dim3(block)>>>(elements, data, reports);
}

void print_greetings(int blocks, int threads_per_block) {
  greet<<<blocks, threads_per_block>>>();
}

}  // namespace warpscope::kernels
