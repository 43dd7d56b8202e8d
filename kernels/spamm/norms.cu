// Stage 1: the Frobenius norm of every 32 x 32 tile, at the speed of memory.
//
// A warp reads a strip of four tiles. Each lane takes four neighbouring columns, so one row of the
// strip is a single coalesced read of 512 bytes, and eight lanes share a tile.
#include "kernels/spamm/access.cuh"

namespace warpscope::kernels::spamm {
namespace {

constexpr int lanes_per_tile = tile / 4;
constexpr int strip_width = 4 * warp_lanes;
constexpr int strips_per_block = 4;

template <class Number>
__device__ Number sum_over_tile(Number value) {
  for (int distance = lanes_per_tile / 2; distance > 0; distance /= 2) {
    value += __shfl_xor_sync(whole_warp, value, distance);
  }
  return value;
}

// Floats are quick on every card, but their squares can overflow or vanish. Returns false then.
__device__ bool try_squares_in_float(const float* first, std::int64_t leading, double& squares) {
  float4 sums{};  // four short sums round less than one long one
  unsigned bits_seen = 0;
#pragma unroll 16
  for (int row = 0; row < tile; ++row) {
    const float4 four = __ldg(reinterpret_cast<const float4*>(first + row * leading));
    sums.x += four.x * four.x;
    sums.y += four.y * four.y;
    sums.z += four.z * four.z;
    sums.w += four.w * four.w;
    bits_seen |= __float_as_uint(four.x) | __float_as_uint(four.y) | __float_as_uint(four.z) |
                 __float_as_uint(four.w);
  }
  const float total = sum_over_tile((sums.x + sums.y) + (sums.z + sums.w));
  const bool only_zeros = bits_seen << 1 == 0;  // the shift drops the sign
  squares = total;
  return __all_sync(whole_warp, only_zeros || (total > 1e-28f && total < 1e38f));
}

// The square of any float fits a double.
__device__ double squares_in_double(const Matrix<const float>& matrix, int first_row, int column) {
  double sum = 0;
#pragma unroll 4
  for (int row = first_row; row < first_row + tile; ++row) {
    for (int offset = 0; offset < 4; ++offset) {
      const double entry = entry_or_zero(matrix, row, column + offset);
      sum += entry * entry;
    }
  }
  return sum_over_tile(sum);
}

__global__ void tile_norms(Matrix<const float> matrix, double* norms) {
  const int first_row = blockIdx.y * tile;
  const int strip_start = (blockIdx.x * strips_per_block + threadIdx.y) * strip_width;
  if (strip_start >= matrix.columns) return;
  const int column = strip_start + 4 * threadIdx.x;

  double squares = 0;
  if (!is_whole_and_aligned(matrix, first_row + tile, strip_start + strip_width) ||
      !try_squares_in_float(matrix.data + first_row * matrix.leading + column, matrix.leading,
                            squares)) {
    squares = squares_in_double(matrix, first_row, column);
  }

  const std::int64_t tile_columns = (matrix.columns + tile - 1) / tile;
  if (threadIdx.x % lanes_per_tile == 0 && column < matrix.columns) {
    norms[blockIdx.y * tile_columns + column / tile] = sqrt(squares);
  }
}

}  // namespace

void measure_norms(Matrix<const float> matrix, double* norms, cudaStream_t stream) {
  constexpr int block_width = strips_per_block * strip_width;
  const dim3 grid((matrix.columns + block_width - 1) / block_width,
                  (matrix.rows + tile - 1) / tile);
  tile_norms<<<grid, dim3(warp_lanes, strips_per_block), 0, stream>>>(matrix, norms);
}

}  // namespace warpscope::kernels::spamm
