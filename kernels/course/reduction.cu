// The book's ladder. A block sums its values as a tree; the rungs differ in where the tree lives,
// and in how the blocks' sums come together.
#include <cooperative_groups.h>

#include "kernels/course/reduction.hpp"

namespace warpscope::kernels {
namespace {

namespace cg = cooperative_groups;

__device__ std::size_t own_index() { return std::size_t(blockIdx.x) * blockDim.x + threadIdx.x; }

// Its size is the third argument of the launch.
template <class Real>
__device__ Real* dynamic_shared() {
  extern __shared__ double memory[];
  return reinterpret_cast<Real*>(memory);
}

// Halves the live values until `left` remain.
template <class Real>
__device__ void fold_down_to(unsigned left, Real* live, Real own) {
  live[threadIdx.x] = own;
  __syncthreads();
  for (unsigned half = blockDim.x / 2; half >= left; half /= 2) {
    if (adds_in_round(threadIdx.x, half)) live[threadIdx.x] += live[threadIdx.x + half];
    __syncthreads();  // the next round reads what this one wrote
  }
}

// Rung 1 needs no shared memory, but destroys its input.
template <class Real>
__global__ void tree_in_global(Real* values, std::size_t count, Real* sums) {
  const std::size_t index = own_index();
  for (unsigned half = blockDim.x / 2; half >= 1; half /= 2) {
    if (adds_in_round(threadIdx.x, half) && index + half < count)
      values[index] += values[index + half];
    __syncthreads();
  }
  if (threadIdx.x == 0) sums[blockIdx.x] = values[index];
}

// Rung 2. The array's size is fixed when it is compiled.
template <class Real>
__global__ void tree_in_static_shared(Real* values, std::size_t count, Real* sums) {
  __shared__ Real live[1024];
  fold_down_to(1, live, own_index() < count ? values[own_index()] : 0);
  if (threadIdx.x == 0) sums[blockIdx.x] = live[0];
}

// Rungs 3 to 8. Only thread 0 returns the block's sum.
template <Rung rung, class Real>
__device__ Real block_sum(Real own) {
  Real* live = dynamic_shared<Real>();
  fold_down_to(rung < Rung::warp_barriers ? 1 : warp_size, live, own);
  if (rung < Rung::warp_barriers) return live[0];
  if (threadIdx.x >= warp_size) return 0;  // one warp is left, and need not wait for the others

  Real sum = live[threadIdx.x];
  for (unsigned half = warp_size / 2; half >= 1; half /= 2) {
    if (rung == Rung::warp_barriers) {  // rung 5
      if (adds_in_round(threadIdx.x, half)) live[threadIdx.x] = sum += live[threadIdx.x + half];
      __syncwarp();
    } else if (rung == Rung::shuffle) {  // rung 6 reads another lane's register
      sum += __shfl_down_sync(0xffffffff, sum, half);
    } else {  // rung 7 is the same instruction, with no mask to get wrong
      sum += cg::tiled_partition<warp_size>(cg::this_thread_block()).shfl_down(sum, half);
    }
  }
  return sum;
}

template <Rung rung, class Real>
__global__ void tree_in_dynamic_shared(Real* values, std::size_t count, Real* sums) {
  const Real sum = block_sum<rung>(own_index() < count ? values[own_index()] : 0);
  if (threadIdx.x != 0) return;
  if (ends_atomically(rung)) {
    atomicAdd(sums, sum);  // from rung 4: one long chain of roundings, as on the CPU
  } else {
    sums[blockIdx.x] = sum;
  }
}

// Rungs 8 and 9. Most of a tree's threads idle, so each first sums many values by itself.
template <class Real>
__global__ void stride_then_tree(const Real* values, std::size_t count, Real* sums) {
  Real own = 0;
  for (std::size_t index = own_index(); index < count; index += gridDim.x * blockDim.x)
    own += values[index];
  const Real sum = block_sum<Rung::two_passes>(own);
  if (threadIdx.x == 0) sums[blockIdx.x] = sum;
}

// Rung 9 spares every call a cudaMalloc and a cudaFree.
__device__ double scratch_array[1 + striding_blocks];

}  // namespace

template <class Real>
void Reduction<Real>::run(Rung rung, void* scratch, CUstream_st* stream) const {
  using enum Rung;
  Real* sums = static_cast<Real*>(scratch);
  if (rung == cub) {
    run_cub(scratch, stream);
  } else if (rung == wide_loads) {
    run_wide_loads(scratch, stream);
  } else if (rung >= two_passes) {
    stride_then_tree<<<striding_blocks, threads, threads * sizeof(Real), stream>>>(values, count,
                                                                                   sums + 1);
    stride_then_tree<<<1, 1024, 1024 * sizeof(Real), stream>>>(sums + 1, striding_blocks, sums);
  } else {
    void (*const kernels[])(Real*, std::size_t, Real*) = {
        tree_in_global<Real>,
        tree_in_static_shared<Real>,
        tree_in_dynamic_shared<Rung::dynamic_shared, Real>,
        tree_in_dynamic_shared<atomic, Real>,
        tree_in_dynamic_shared<warp_barriers, Real>,
        tree_in_dynamic_shared<shuffle, Real>,
        tree_in_dynamic_shared<Rung::cooperative_groups, Real>};
    const std::size_t shared_bytes = rung < Rung::dynamic_shared ? 0 : threads * sizeof(Real);
    kernels[int(rung)]<<<blocks_for(count, threads), threads, shared_bytes, stream>>>(values, count,
                                                                                      sums);
  }
}

template <class Real>
std::size_t Reduction<Real>::scratch_bytes(Rung rung) const {
  if (rung == Rung::cub) return run_cub(nullptr, nullptr);
  return rung < Rung::two_passes ? results(rung) * sizeof(Real) : sizeof(scratch_array);
}

template <class Real>
void* Reduction<Real>::static_scratch() {
  void* address = nullptr;
  cudaGetSymbolAddress(&address, scratch_array);
  return address;
}

template struct Reduction<float>;
template struct Reduction<double>;

}  // namespace warpscope::kernels
