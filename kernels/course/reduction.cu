// Summing an array, step by step, in the book's nine variants.
//
// In all of them a block adds its values as a tree. Each round adds the upper
// half of the remaining values to the lower half, until one value is left.
// They differ in where the tree is stored, and in how the blocks' sums are
// combined. A block's size is a power of two from 32 to 1024.
#include <cooperative_groups.h>

#include "kernels/course/reduction.hpp"

namespace warpscope::kernels {
namespace {

namespace cg = cooperative_groups;
using std::size_t;

// Variant 1: each block adds its part of the array as a tree, in place in
// global memory. It needs no shared memory, but it overwrites its input. The
// host then copies the blocks' sums back, and adds them one by one.
template <class Real>
__global__ void sum_in_global_memory(Real* values, size_t count,
                                     Real* block_sums) {
  const unsigned tid = threadIdx.x;
  const size_t i = size_t(blockIdx.x) * blockDim.x + tid;

  for (unsigned half = blockDim.x / 2; half >= 1; half /= 2) {
    if (tid < half && i + half < count) values[i] += values[i + half];
    __syncthreads();  // the next round reads what this one wrote
  }
  if (tid == 0) block_sums[blockIdx.x] = values[i];
}

// Variant 2: the tree moves to shared memory, so each value is read from
// global memory once and the input is preserved. The shared array is static:
// its size is fixed at compile time, so it must fit the largest block.
template <class Real>
__global__ void sum_in_static_shared(const Real* values, size_t count,
                                     Real* block_sums) {
  __shared__ Real partial[1024];
  const unsigned tid = threadIdx.x;
  const size_t i = size_t(blockIdx.x) * blockDim.x + tid;

  partial[tid] = i < count ? values[i] : 0;
  __syncthreads();
  for (unsigned half = blockDim.x / 2; half >= 1; half /= 2) {
    if (tid < half) partial[tid] += partial[tid + half];
    __syncthreads();
  }
  if (tid == 0) block_sums[blockIdx.x] = partial[0];
}

// Variant 3: the shared array becomes dynamic. Its size in bytes is the third
// argument of the launch, so a block takes only as much as it needs. An extern
// array can have only one type, so it is declared as double and cast to Real.
template <class Real>
__global__ void sum_in_dynamic_shared(const Real* values, size_t count,
                                      Real* block_sums) {
  extern __shared__ double shared_memory[];
  Real* partial = reinterpret_cast<Real*>(shared_memory);
  const unsigned tid = threadIdx.x;
  const size_t i = size_t(blockIdx.x) * blockDim.x + tid;

  partial[tid] = i < count ? values[i] : 0;
  __syncthreads();
  for (unsigned half = blockDim.x / 2; half >= 1; half /= 2) {
    if (tid < half) partial[tid] += partial[tid + half];
    __syncthreads();
  }
  if (tid == 0) block_sums[blockIdx.x] = partial[0];
}

// Variant 4: each block adds its sum to the total with atomicAdd, so the host
// copies back one number instead of one for each block. The total must start
// at zero. The atomic additions happen one after another, so they form one
// long chain and lose as many digits to rounding as the host's loop did.
template <class Real>
__global__ void sum_with_atomic_add(const Real* values, size_t count,
                                    Real* total) {
  extern __shared__ double shared_memory[];
  Real* partial = reinterpret_cast<Real*>(shared_memory);
  const unsigned tid = threadIdx.x;
  const size_t i = size_t(blockIdx.x) * blockDim.x + tid;

  partial[tid] = i < count ? values[i] : 0;
  __syncthreads();
  for (unsigned half = blockDim.x / 2; half >= 1; half /= 2) {
    if (tid < half) partial[tid] += partial[tid + half];
    __syncthreads();
  }
  if (tid == 0) atomicAdd(total, partial[0]);
}

// Variant 5: the last 32 values fit in one warp, so the last five rounds need
// not synchronise the whole block. The other warps leave, and the first uses
// __syncwarp, which is cheaper than __syncthreads.
template <class Real>
__global__ void sum_with_syncwarp(const Real* values, size_t count,
                                  Real* total) {
  extern __shared__ double shared_memory[];
  Real* partial = reinterpret_cast<Real*>(shared_memory);
  const unsigned tid = threadIdx.x;
  const size_t i = size_t(blockIdx.x) * blockDim.x + tid;

  partial[tid] = i < count ? values[i] : 0;
  __syncthreads();
  for (unsigned half = blockDim.x / 2; half >= 32; half /= 2) {
    if (tid < half) partial[tid] += partial[tid + half];
    __syncthreads();
  }

  if (tid >= 32) return;
  Real sum = partial[tid];
  for (unsigned half = 16; half >= 1; half /= 2) {
    if (tid < half) {
      sum += partial[tid + half];
      partial[tid] = sum;
    }
    __syncwarp();
  }
  if (tid == 0) atomicAdd(total, sum);
}

// Variant 6: the last five rounds use a warp shuffle instead of shared memory.
// __shfl_down_sync reads `sum` straight from the register of the thread `half`
// lanes higher. Its mask, 0xffffffff, says that all 32 lanes take part.
template <class Real>
__global__ void sum_with_shuffle(const Real* values, size_t count,
                                 Real* total) {
  extern __shared__ double shared_memory[];
  Real* partial = reinterpret_cast<Real*>(shared_memory);
  const unsigned tid = threadIdx.x;
  const size_t i = size_t(blockIdx.x) * blockDim.x + tid;

  partial[tid] = i < count ? values[i] : 0;
  __syncthreads();
  for (unsigned half = blockDim.x / 2; half >= 32; half /= 2) {
    if (tid < half) partial[tid] += partial[tid + half];
    __syncthreads();
  }

  if (tid >= 32) return;
  Real sum = partial[tid];
  for (unsigned half = 16; half >= 1; half /= 2)
    sum += __shfl_down_sync(0xffffffff, sum, half);
  if (tid == 0) atomicAdd(total, sum);
}

// Variant 7: the same shuffle, written with cooperative groups. The group
// knows which threads belong to it, so there is no mask to get wrong. It
// compiles to the same shuffle instruction, so expect the same speed.
template <class Real>
__global__ void sum_with_groups(const Real* values, size_t count, Real* total) {
  extern __shared__ double shared_memory[];
  Real* partial = reinterpret_cast<Real*>(shared_memory);
  const unsigned tid = threadIdx.x;
  const size_t i = size_t(blockIdx.x) * blockDim.x + tid;

  partial[tid] = i < count ? values[i] : 0;
  __syncthreads();
  for (unsigned half = blockDim.x / 2; half >= 32; half /= 2) {
    if (tid < half) partial[tid] += partial[tid + half];
    __syncthreads();
  }

  if (tid >= 32) return;
  Real sum = partial[tid];
  const auto warp = cg::tiled_partition<32>(cg::this_thread_block());
  for (unsigned half = 16; half >= 1; half /= 2)
    sum += warp.shfl_down(sum, half);
  if (tid == 0) atomicAdd(total, sum);
}

// Variant 8: most threads of a tree are idle, so each thread first adds many
// values by itself, in a grid-stride loop. The kernel is launched twice: 10,240
// blocks sum the input, and then one block sums their results. That replaces
// atomicAdd and its long chain of additions, so the sum is more accurate too.
template <class Real>
__global__ void sum_with_grid_stride(const Real* values, size_t count,
                                     Real* block_sums) {
  extern __shared__ double shared_memory[];
  Real* partial = reinterpret_cast<Real*>(shared_memory);
  const unsigned tid = threadIdx.x;
  const size_t first = size_t(blockIdx.x) * blockDim.x + tid;

  Real own = 0;
  for (size_t i = first; i < count; i += gridDim.x * blockDim.x)
    own += values[i];

  partial[tid] = own;
  __syncthreads();
  for (unsigned half = blockDim.x / 2; half >= 32; half /= 2) {
    if (tid < half) partial[tid] += partial[tid + half];
    __syncthreads();
  }

  if (tid >= 32) return;
  Real sum = partial[tid];
  const auto warp = cg::tiled_partition<32>(cg::this_thread_block());
  for (unsigned half = 16; half >= 1; half /= 2)
    sum += warp.shfl_down(sum, half);
  if (tid == 0) block_sums[blockIdx.x] = sum;
}

// Variant 9 launches the same kernel as variant 8. It keeps the total and the
// blocks' sums in this array, which saves each call a cudaMalloc and cudaFree.
__device__ double scratch_array[1 + first_pass_blocks];

}  // namespace

template <class Real>
void Reduction<Real>::run(ReductionVariant variant, void* scratch,
                          CUstream_st* stream) const {
  Real* sums = static_cast<Real*>(scratch);
  const unsigned blocks = blocks_for(count, threads);
  const size_t shared = threads * sizeof(Real);  // bytes for each block
  switch (variant) {
    case ReductionVariant::global_tree:
      sum_in_global_memory<<<blocks, threads, 0, stream>>>(values, count, sums);
      break;
    case ReductionVariant::static_shared:
      sum_in_static_shared<<<blocks, threads, 0, stream>>>(values, count, sums);
      break;
    case ReductionVariant::dynamic_shared:
      sum_in_dynamic_shared<<<blocks, threads, shared, stream>>>(values, count,
                                                                 sums);
      break;
    case ReductionVariant::atomic:
      sum_with_atomic_add<<<blocks, threads, shared, stream>>>(values, count,
                                                               sums);
      break;
    case ReductionVariant::warp_barriers:
      sum_with_syncwarp<<<blocks, threads, shared, stream>>>(values, count,
                                                             sums);
      break;
    case ReductionVariant::shuffle:
      sum_with_shuffle<<<blocks, threads, shared, stream>>>(values, count,
                                                            sums);
      break;
    case ReductionVariant::cooperative_groups:
      sum_with_groups<<<blocks, threads, shared, stream>>>(values, count, sums);
      break;
    case ReductionVariant::two_passes:
    case ReductionVariant::static_scratch:
      // The total goes to sums[0], and the blocks' sums follow it.
      sum_with_grid_stride<<<first_pass_blocks, threads, shared, stream>>>(
          values, count, sums + 1);
      sum_with_grid_stride<<<1, second_pass_threads,
                             second_pass_threads * sizeof(Real), stream>>>(
          sums + 1, first_pass_blocks, sums);
      break;
    case ReductionVariant::wide_loads:
      launch_wide_sum(values, count, scratch, stream);
      break;
    case ReductionVariant::cub:
      sum_with_cub(values, count, scratch, stream);
      break;
  }
}

template <class Real>
size_t Reduction<Real>::scratch_bytes(ReductionVariant variant) const {
  if (variant == ReductionVariant::cub)
    return sum_with_cub(values, count, nullptr, nullptr);
  if (variant >= ReductionVariant::two_passes) return sizeof(scratch_array);
  return results(variant) * sizeof(Real);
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
