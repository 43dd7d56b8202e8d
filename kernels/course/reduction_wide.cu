// Beyond the book. A sum only reads, so it is done when the memory is: what counts is to have
// enough bytes in flight. Digits come cheaply, as the long chains are summed in double.
#include <algorithm>

#include "kernels/course/reduction.hpp"

namespace warpscope::kernels {
namespace {

constexpr int wide_threads = 512;
constexpr int packs_in_flight = 4;
constexpr int most_blocks = 2048;
static_assert(most_blocks <= striding_blocks);  // their sums share that scratch array

__device__ double warp_sum(double own) {
  for (int half = warp_size / 2; half >= 1; half /= 2) own += __shfl_down_sync(~0U, own, half);
  return own;
}

// Only thread 0 returns the block's sum.
__device__ double block_sum(double own) {
  __shared__ double of_warps[wide_threads / warp_size];
  own = warp_sum(own);
  if (threadIdx.x % warp_size == 0) of_warps[threadIdx.x / warp_size] = own;
  __syncthreads();
  return warp_sum(threadIdx.x < wide_threads / warp_size ? of_warps[threadIdx.x] : 0);
}

template <int count, class Real>
__device__ Real pairwise_sum(const Real* values) {
  if constexpr (count == 1) {
    return *values;
  } else {
    return pairwise_sum<count / 2>(values) + pairwise_sum<count / 2>(values + count / 2);
  }
}

template <class Real>
constexpr std::size_t chunk = wide_threads * packs_in_flight * Pack<Real>::size;

template <class Real>
__global__ void __launch_bounds__(wide_threads)
    sum_chunks(const Real* __restrict__ values, std::size_t count, double* sums) {
  double own = 0;
  std::size_t first = blockIdx.x * chunk<Real>;
  for (; first + chunk<Real> <= count; first += gridDim.x * chunk<Real>) {
    const auto* packs = reinterpret_cast<const Pack<Real>*>(values + first) + threadIdx.x;
    Real of_packs[packs_in_flight];
    for (int turn = 0; turn < packs_in_flight; ++turn) {
      const Pack<Real> pack = packs[turn * wide_threads];
      of_packs[turn] = pairwise_sum<Pack<Real>::size>(pack.at);
    }
    // One double addition for 64 bytes, which even a gaming GPU can afford.
    own += pairwise_sum<packs_in_flight>(of_packs);
  }
  // One block meets the chunk that is not whole.
  for (std::size_t index = first + threadIdx.x; index < count; index += wide_threads)
    own += values[index];
  own = block_sum(own);
  if (threadIdx.x == 0) sums[blockIdx.x] = own;
}

// No atomics, so every run gives the same bits.
template <class Real>
__global__ void sum_blocks(const double* sums, int count, Real* total) {
  double own = 0;
  for (int index = threadIdx.x; index < count; index += wide_threads) own += sums[index];
  own = block_sum(own);
  if (threadIdx.x == 0) *total = static_cast<Real>(own);
}

}  // namespace

template <class Real>
void Reduction<Real>::run_wide_loads(void* scratch, CUstream_st* stream) const {
  const int blocks = std::min<std::size_t>(blocks_for(count, chunk<Real>), most_blocks);
  double* sums = static_cast<double*>(scratch) + 1;
  sum_chunks<<<blocks, wide_threads, 0, stream>>>(values, count, sums);
  sum_blocks<<<1, wide_threads, 0, stream>>>(sums, blocks, static_cast<Real*>(scratch));
}

template void Reduction<float>::run_wide_loads(void*, CUstream_st*) const;
template void Reduction<double>::run_wide_loads(void*, CUstream_st*) const;

}  // namespace warpscope::kernels
