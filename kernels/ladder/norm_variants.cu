// Two simple implementations of the tile norms. A block adds up a tile's squared entries by a tree
// reduction in shared memory.
//
// With one entry per thread, nearly all the time is spent at the tree's __syncthreads() barriers.
// With eight, each thread first adds up its own entries, so the tree is an eighth of the size. The
// tuned kernel in norms.cu uses warp shuffles, and needs no barriers at all.
#include <algorithm>

#include "kernels/ladder/variants.hpp"
#include "kernels/spamm/access.cuh"

namespace warpscope::kernels::ladder {
namespace {

using namespace spamm;

constexpr int most_threads = 1024;

// Blocks along x and y select the tile. A tile too large for one block is shared among the blocks
// along z.
template <class Number, int EntriesPerThread>
__global__ void add_squares(Matrix<const Number> matrix, int tile_shift, double* sums) {
  __shared__ double partial[most_threads];  // the square of any float fits a double
  double own = 0;
#pragma unroll
  for (int item = 0; item < EntriesPerThread; ++item) {
    const int index = (blockIdx.z * EntriesPerThread + item) * blockDim.x + threadIdx.x;
    const int row = (blockIdx.y << tile_shift) + (index >> tile_shift);
    const int column = (blockIdx.x << tile_shift) + (index & ((1 << tile_shift) - 1));
    const double entry = Sum<Number>(entry_or_zero(matrix, row, column));
    own += entry * entry;
  }
  partial[threadIdx.x] = own;
  for (unsigned active = blockDim.x / 2; active > 0; active /= 2) {
    __syncthreads();  // each round reads what the last one wrote
    if (threadIdx.x < active) partial[threadIdx.x] += partial[threadIdx.x + active];
  }
  if (threadIdx.x == 0)
    atomicAdd(&sums[std::size_t(blockIdx.y) * gridDim.x + blockIdx.x], partial[0]);
}

__global__ void take_roots(double* sums, std::size_t count) {
  const std::size_t index = std::size_t(blockIdx.x) * blockDim.x + threadIdx.x;
  if (index < count) sums[index] = sqrt(sums[index]);
}

}  // namespace

void measure_norms(int entries_per_thread, Matrix<const void> matrix, Format format, int tile,
                   double* norms, cudaStream_t stream) {
  const int threads_per_tile = tile * tile / entries_per_thread;
  const int threads = std::min(threads_per_tile, most_threads);
  const dim3 grid(pieces_of(matrix.columns, tile), pieces_of(matrix.rows, tile),
                  threads_per_tile / threads);
  const std::size_t count = std::size_t(grid.x) * grid.y;
  cudaMemsetAsync(norms, 0, count * sizeof(double), stream);
  with_stored_type(format, [&]<class Number>(Number) {
    const auto kernel = entries_per_thread == 1 ? add_squares<Number, 1> : add_squares<Number, 8>;
    kernel<<<grid, threads, 0, stream>>>(typed<const Number>(matrix), __builtin_ctz(tile), norms);
  });
  take_roots<<<static_cast<unsigned>(count / 256 + 1), 256, 0, stream>>>(norms, count);
}

}  // namespace warpscope::kernels::ladder
