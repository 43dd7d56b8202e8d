// Transposing an n × n matrix, step by step.
//
// The matrix is row-major: the element in row y and column x is at y * n + x.
// Blocks have 32 × 32 threads, except in the last kernel. The 32 threads of a
// warp share threadIdx.y and differ in threadIdx.x, so they have the same y
// and consecutive values of x.
#include "kernels/course/transpose.hpp"

namespace warpscope::kernels {
namespace {

// The baseline: it moves as many bytes as a transpose, but only copies them.
// A warp reads 32 consecutive elements and writes 32 consecutive elements.
// Global memory is accessed in sectors of 32 bytes, and the warp uses every
// byte of the sectors that it touches. Such an access is called coalesced.
template <class Real>
__global__ void copy_matrix(const Real* in, Real* out, int n) {
  const int x = blockIdx.x * 32 + threadIdx.x;
  const int y = blockIdx.y * 32 + threadIdx.y;
  if (x < n && y < n) out[y * n + x] = in[y * n + x];
}

// The simplest transpose: the copy, with x and y swapped in the output index.
// The read is still coalesced. The write is strided: neighbouring threads
// write n elements apart, so a warp touches 32 sectors and fills none.
template <class Real>
__global__ void transpose_strided_write(const Real* in, Real* out, int n) {
  const int x = blockIdx.x * 32 + threadIdx.x;
  const int y = blockIdx.y * 32 + threadIdx.y;
  if (x < n && y < n) out[x * n + y] = in[y * n + x];
}

// Swaps x and y in the input index instead, so the write is coalesced and the
// read is strided. This is usually faster: the cache keeps the unused part of
// each sector, and the block's other warps find their elements there.
template <class Real>
__global__ void transpose_strided_read(const Real* in, Real* out, int n) {
  const int x = blockIdx.x * 32 + threadIdx.x;
  const int y = blockIdx.y * 32 + threadIdx.y;
  if (x < n && y < n) out[y * n + x] = in[x * n + y];
}

// The strided read again, loading with __ldg, which asks for the read-only
// data cache. That mattered on old GPUs such as the K40. Recent ones cache a
// plain load just as well, so expect no change.
template <class Real>
__global__ void transpose_with_ldg(const Real* in, Real* out, int n) {
  const int x = blockIdx.x * 32 + threadIdx.x;
  const int y = blockIdx.y * 32 + threadIdx.y;
  if (x < n && y < n) out[y * n + x] = __ldg(&in[x * n + y]);
}

// Coalesces both the read and the write, by passing the data through a tile
// in shared memory: a warp fills a row of the tile, and writes out a column.
//
// Reading that column is slow. Shared memory has 32 banks, each 4 bytes wide,
// and a bank serves one address at a time. A row of 32 floats spans all banks
// exactly once, so a whole column lies in one bank: a 32-way bank conflict.
// (Doubles are served half a warp at a time, with a 16-way conflict in each.)
template <class Real>
__global__ void transpose_tile(const Real* in, Real* out, int n) {
  __shared__ Real tile[32][32];

  int x = blockIdx.x * 32 + threadIdx.x;
  int y = blockIdx.y * 32 + threadIdx.y;
  if (x < n && y < n) tile[threadIdx.y][threadIdx.x] = in[y * n + x];

  // Each thread reads what another stored, so all must have stored first.
  __syncthreads();

  // The block's indices swap, but x still follows threadIdx.x.
  x = blockIdx.y * 32 + threadIdx.x;
  y = blockIdx.x * 32 + threadIdx.y;
  if (x < n && y < n) out[y * n + x] = tile[threadIdx.x][threadIdx.y];
}

// Removes the bank conflicts with one change: tile[32][33] for tile[32][32].
// The extra column is never used. It shifts each row by one element against
// the row above, so the elements of a column are spread over all 32 banks.
template <class Real>
__global__ void transpose_padded_tile(const Real* in, Real* out, int n) {
  __shared__ Real tile[32][33];

  int x = blockIdx.x * 32 + threadIdx.x;
  int y = blockIdx.y * 32 + threadIdx.y;
  if (x < n && y < n) tile[threadIdx.y][threadIdx.x] = in[y * n + x];

  __syncthreads();

  x = blockIdx.y * 32 + threadIdx.x;
  y = blockIdx.x * 32 + threadIdx.y;
  if (x < n && y < n) out[y * n + x] = tile[threadIdx.x][threadIdx.y];
}

// Our own variant, beyond the book. In the padded tile a thread issues one
// load and then waits for it, so too few bytes are in flight to keep the
// memory busy. Here 64 × 8 threads move a padded tile of 64 × 64 elements,
// and each thread issues eight loads before it waits for the first.
template <class Real>
__global__ void __launch_bounds__(512)
    transpose_wide_tile(const Real* __restrict__ in, Real* __restrict__ out,
                        int n) {
  __shared__ Real tile[64][65];

  // blockIdx.x picks the input's rows, and so the output's columns. Blocks
  // that run together then write side by side, which matters more for writes
  // than for reads.
  Real loaded[8];
#pragma unroll
  for (int i = 0; i < 8; ++i) {
    const int x = blockIdx.y * 64 + threadIdx.x;
    const int y = blockIdx.x * 64 + i * 8 + threadIdx.y;
    loaded[i] = x < n && y < n ? in[y * n + x] : 0;
  }
#pragma unroll
  for (int i = 0; i < 8; ++i)
    tile[i * 8 + threadIdx.y][threadIdx.x] = loaded[i];

  __syncthreads();

#pragma unroll
  for (int i = 0; i < 8; ++i) {
    const int x = blockIdx.x * 64 + threadIdx.x;
    const int y = blockIdx.y * 64 + i * 8 + threadIdx.y;
    if (x < n && y < n) out[y * n + x] = tile[threadIdx.x][i * 8 + threadIdx.y];
  }
}

}  // namespace

template <class Real>
void transpose(TransposeVariant variant, const Real* in, Real* out, int n,
               CUstream_st* stream) {
  const dim3 block(32, 32);
  const dim3 grid(blocks_for(n, 32), blocks_for(n, 32));
  switch (variant) {
    case TransposeVariant::copy:
      copy_matrix<<<grid, block, 0, stream>>>(in, out, n);
      break;
    case TransposeVariant::strided_write:
      transpose_strided_write<<<grid, block, 0, stream>>>(in, out, n);
      break;
    case TransposeVariant::strided_read:
      transpose_strided_read<<<grid, block, 0, stream>>>(in, out, n);
      break;
    case TransposeVariant::strided_read_ldg:
      transpose_with_ldg<<<grid, block, 0, stream>>>(in, out, n);
      break;
    case TransposeVariant::tile:
      transpose_tile<<<grid, block, 0, stream>>>(in, out, n);
      break;
    case TransposeVariant::padded_tile:
      transpose_padded_tile<<<grid, block, 0, stream>>>(in, out, n);
      break;
    case TransposeVariant::wide_tile:
      const dim3 wide_grid(blocks_for(n, 64), blocks_for(n, 64));
      transpose_wide_tile<<<wide_grid, dim3(64, 8), 0, stream>>>(in, out, n);
      break;
  }
}

template void transpose(TransposeVariant, const float*, float*, int,
                        CUstream_st*);
template void transpose(TransposeVariant, const double*, double*, int,
                        CUstream_st*);

}  // namespace warpscope::kernels
