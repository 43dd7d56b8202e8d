// Our own sum, beyond the book. A sum does one addition for each number that it
// reads, so memory bandwidth sets its speed.
#include <algorithm>

#include "kernels/course/reduction.hpp"

namespace warpscope::kernels {
namespace {

using std::size_t;

// The blocks' sums are stored in the scratch array of variant 9.
static_assert(most_wide_blocks <= first_pass_blocks);

constexpr int wide_warps = wide_threads / 32;

// The numbers that a block reads in one iteration: four packs for each thread.
template <class Real>
constexpr size_t chunk = wide_threads * 4 * Pack<Real>::size;

// Our variant makes two changes to the grid-stride loop of variant 8.
// - Speed: a thread issues four loads of 16 bytes before it uses any of them,
//   which keeps enough bytes in flight to saturate the memory.
// - Accuracy: the running sums are doubles. That takes only one addition in
//   double for every 64 bytes, which even a gaming GPU can afford.
// A second kernel, sum_of_block_sums, then adds the blocks' results.
template <class Real>
__global__ void __launch_bounds__(wide_threads)
    sum_with_wide_loads(const Real* __restrict__ values, size_t count,
                        double* block_sums) {
  const unsigned tid = threadIdx.x;
  double sum = 0;

  size_t first = blockIdx.x * chunk<Real>;
  for (; first + chunk<Real> <= count; first += gridDim.x * chunk<Real>) {
    const auto* packs =
        reinterpret_cast<const Pack<Real>*>(values + first) + tid;
    Real part[4];
    for (int i = 0; i < 4; ++i) {
      const Pack<Real> pack = packs[i * wide_threads];
      part[i] = pack.at[0] + pack.at[1];
      if constexpr (Pack<Real>::size == 4) part[i] += pack.at[2] + pack.at[3];
    }
    sum += (part[0] + part[1]) + (part[2] + part[3]);
  }
  // The last chunk may be incomplete. One block reads it number by number.
  for (size_t i = first + tid; i < count; i += wide_threads) sum += values[i];

  // Each warp adds its threads' sums, and then the warps' sums are added.
  __shared__ double warp_sums[wide_warps];
  for (int half = 16; half >= 1; half /= 2)
    sum += __shfl_down_sync(0xffffffff, sum, half);
  if (tid % 32 == 0) warp_sums[tid / 32] = sum;
  __syncthreads();
  sum = tid < wide_warps ? warp_sums[tid] : 0;
  for (int half = 16; half >= 1; half /= 2)
    sum += __shfl_down_sync(0xffffffff, sum, half);
  if (tid == 0) block_sums[blockIdx.x] = sum;
}

// The second pass: one block adds the blocks' sums in double, and rounds the
// total to Real. It uses no atomics, so every run gives the same bits.
template <class Real>
__global__ void sum_of_block_sums(const double* block_sums, int count,
                                  Real* total) {
  const unsigned tid = threadIdx.x;
  double sum = 0;
  for (int i = tid; i < count; i += wide_threads) sum += block_sums[i];

  __shared__ double warp_sums[wide_warps];
  for (int half = 16; half >= 1; half /= 2)
    sum += __shfl_down_sync(0xffffffff, sum, half);
  if (tid % 32 == 0) warp_sums[tid / 32] = sum;
  __syncthreads();
  sum = tid < wide_warps ? warp_sums[tid] : 0;
  for (int half = 16; half >= 1; half /= 2)
    sum += __shfl_down_sync(0xffffffff, sum, half);
  if (tid == 0) *total = static_cast<Real>(sum);
}

}  // namespace

template <class Real>
void launch_wide_sum(const Real* values, size_t count, void* scratch,
                     CUstream_st* stream) {
  const int blocks =
      std::min<size_t>(blocks_for(count, chunk<Real>), most_wide_blocks);
  Real* total = static_cast<Real*>(scratch);
  double* block_sums = static_cast<double*>(scratch) + 1;
  sum_with_wide_loads<<<blocks, wide_threads, 0, stream>>>(values, count,
                                                           block_sums);
  sum_of_block_sums<<<1, wide_threads, 0, stream>>>(block_sums, blocks, total);
}

template void launch_wide_sum(const float*, size_t, void*, CUstream_st*);
template void launch_wide_sum(const double*, size_t, void*, CUstream_st*);

}  // namespace warpscope::kernels
