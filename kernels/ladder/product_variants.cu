// Two simple implementations of the product. In both, one thread computes one element of C.
//   from_global_memory  reads two numbers from global memory for every multiplication
//   from_shared_tiles   loads each number into shared memory once, for 16 multiplications
// The next optimisation keeps many elements per thread, in registers: see product_fp32.cu.
#include "kernels/ladder/variants.hpp"
#include "kernels/spamm/access.cuh"

namespace warpscope::kernels::ladder {
namespace {

using namespace spamm;

constexpr int side = 16;  // of a thread block; no tile is smaller, so a block lies within one tile

__device__ bool block_keeps(const Norms& norms, int k_tile) {
  const std::size_t row = blockIdx.y * side / norms.tile;
  const std::size_t column = blockIdx.x * side / norms.tile;
  return keeps(norms.a[row * norms.depth + k_tile],
               norms.b[std::size_t(k_tile) * norms.columns + column], norms.tau);
}

template <class Number>
__global__ void from_global_memory(Matrix<const Number> a, Matrix<const Number> b,
                                   Matrix<Sum<Number>> c, Norms norms) {
  const int row = blockIdx.y * side + threadIdx.y;
  const int column = blockIdx.x * side + threadIdx.x;  // so that reads of B are coalesced
  if (row >= c.rows || column >= c.columns) return;
  Sum<Number> sum = 0;
  for (int k_tile = 0; k_tile < norms.depth; ++k_tile) {
    if (!block_keeps(norms, k_tile)) continue;
    for (int k = k_tile * norms.tile; k < min((k_tile + 1) * norms.tile, a.columns); ++k) {
      sum += Sum<Number>(a.data[row * a.leading + k]) * Sum<Number>(b.data[k * b.leading + column]);
    }
  }
  c.data[row * c.leading + column] = sum;
}

template <class Number>
__global__ void from_shared_tiles(Matrix<const Number> a, Matrix<const Number> b,
                                  Matrix<Sum<Number>> c, Norms norms) {
  __shared__ Sum<Number> of_a[side][side];
  __shared__ Sum<Number> of_b[side][side];
  const int row = blockIdx.y * side + threadIdx.y;
  const int column = blockIdx.x * side + threadIdx.x;
  Sum<Number> sum = 0;
  for (int k_tile = 0; k_tile < norms.depth; ++k_tile) {
    if (!block_keeps(norms, k_tile)) continue;  // the whole block agrees, so all reach the barriers
    for (int first = k_tile * norms.tile; first < (k_tile + 1) * norms.tile; first += side) {
      of_a[threadIdx.y][threadIdx.x] = entry_or_zero(a, row, first + threadIdx.x);
      of_b[threadIdx.y][threadIdx.x] = entry_or_zero(b, first + threadIdx.y, column);
      __syncthreads();  // no thread reads until all have written
      for (int k = 0; k < side; ++k) sum += of_a[threadIdx.y][k] * of_b[k][threadIdx.x];
      __syncthreads();  // no thread overwrites until all have read
    }
  }
  if (row < c.rows && column < c.columns) c.data[row * c.leading + column] = sum;
}

}  // namespace

void multiply(ProductVariant variant, Matrix<const void> a, Matrix<const void> b, Matrix<void> c,
              Format format, Norms norms, cudaStream_t stream) {
  with_stored_type(format, [&]<class Number>(Number) {
    const auto kernel = variant == ProductVariant::global_memory ? from_global_memory<Number>
                                                                 : from_shared_tiles<Number>;
    const dim3 grid(pieces_of(c.columns, side), pieces_of(c.rows, side));
    kernel<<<grid, dim3(side, side), 0, stream>>>(typed<const Number>(a), typed<const Number>(b),
                                                  typed<Sum<Number>>(c), norms);
  });
}

}  // namespace warpscope::kernels::ladder
