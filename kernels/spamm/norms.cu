// Stage 1: the Frobenius norm of every tile, limited only by memory bandwidth.
//
// A warp reads a strip of neighbouring tiles. Each lane (a thread of the warp) takes 16 bytes of a
// row, so one row of the strip is a single coalesced read of 512 bytes. The lanes of a tile then
// add up their sums with warp shuffles.
#include "kernels/spamm/access.cuh"

namespace warpscope::kernels::spamm {
namespace {

constexpr int strips_per_block = 4;
constexpr int rows_in_flight = 16;

template <class Number, int Tile>
struct Strip {
  static constexpr int lane_width =
      Vector<Number>::size > Tile / warp_lanes ? Vector<Number>::size : Tile / warp_lanes;
  static constexpr int lanes_per_tile = Tile / lane_width;
  static constexpr int width = lane_width * warp_lanes;

  template <class Value>
  __device__ static Value sum_over_tile(Value value) {
    for (int distance = lanes_per_tile / 2; distance > 0; distance /= 2) {
      value += __shfl_xor_sync(whole_warp, value, distance);
    }
    return value;
  }

  // The fast path squares in float (double for fp64), which can overflow or underflow. It returns
  // false if that may have happened.
  __device__ static bool try_plain_norm(const Number* first, std::int64_t leading, double& norm) {
    Sum<Number> total = 0;
    unsigned bits_seen = 0;
#pragma unroll 2
    for (int top = 0; top < Tile; top += rows_in_flight) {
      Sum<Number> sums[4]{};  // short sums round less than one long one
#pragma unroll
      for (int load = 0; load < rows_in_flight * lane_width; load += Vector<Number>::size) {
        const auto* address = first + (top + load / lane_width) * leading + load % lane_width;
        const uint4 bits = __ldg(reinterpret_cast<const uint4*>(address));
        bits_seen |= bits.x | bits.y | bits.z | bits.w;
        Vector<Number> vector;
        memcpy(&vector, &bits, sizeof bits);
#pragma unroll
        for (int index = 0; index < vector.size; ++index) {
          const Sum<Number> entry = vector.entries[index];
          sums[index % 4] += entry * entry;
        }
      }
      total += (sums[0] + sums[1]) + (sums[2] + sums[3]);
    }
    total = sum_over_tile(total);
    norm = sqrt(static_cast<double>(total));
    constexpr Sum<Number> lowest = std::is_same_v<Number, double> ? 1e-280 : 1e-28;
    return __all_sync(whole_warp, bits_seen == 0 || (total > lowest && isfinite(total)));
  }

  // The slow path, which is correct for any entries and at the edges of the matrix. The square of a
  // float fits a double; doubles are first divided by a number near the largest of their tile.
  __device__ static double careful_norm(const Matrix<const Number>& matrix, int first_row,
                                        int column) {
    const auto entry = [&](int index) -> double {
      return Sum<Number>(
          entry_or_zero(matrix, first_row + index / lane_width, column + index % lane_width));
    };
    double scale = 1;
    if constexpr (std::is_same_v<Number, double>) {
      double largest = 0;
      for (int index = 0; index < Tile * lane_width; ++index)
        largest = fmax(largest, fabs(entry(index)));
      scale = fmin(fmax(sum_over_tile(largest / lanes_per_tile), 1e-300), 1e300);
    }
    const double inverse = 1 / scale;
    double sum = 0;
#pragma unroll 16
    for (int index = 0; index < Tile * lane_width; ++index) {
      const double scaled = entry(index) * inverse;
      sum += scaled * scaled;
    }
    return scale * sqrt(sum_over_tile(sum));
  }
};

// A matrix, where its norms go, and the blocks that read it.
template <class Number>
struct Task {
  Matrix<const Number> matrix;
  double* norms;
  unsigned blocks_across;
  unsigned blocks;
};

// One launch reads both matrices, so that memory does not idle between them.
template <class Number, int Tile>
__global__ void tile_norms(Task<Number> first, Task<Number> second) {
  using Ours = Strip<Number, Tile>;
  const bool is_first = blockIdx.x < first.blocks;
  const auto [matrix, norms, blocks_across, blocks] = is_first ? first : second;
  const unsigned block = is_first ? blockIdx.x : blockIdx.x - first.blocks;
  const int first_row = block / blocks_across * Tile;
  const int strip_start = (block % blocks_across * strips_per_block + threadIdx.y) * Ours::width;
  if (strip_start >= matrix.columns) return;
  const int column = strip_start + Ours::lane_width * threadIdx.x;

  double norm = 0;
  if (!is_whole_and_aligned(matrix, first_row + Tile, strip_start + Ours::width) ||
      !Ours::try_plain_norm(matrix.data + first_row * matrix.leading + column, matrix.leading,
                            norm)) {
    norm = Ours::careful_norm(matrix, first_row, column);
  }
  if (threadIdx.x % Ours::lanes_per_tile == 0 && column < matrix.columns) {
    norms[std::size_t(first_row / Tile) * pieces_of(matrix.columns, Tile) + column / Tile] = norm;
  }
}

template <class Number, int Tile = 16>
void launch_norms(Matrix<const void> a, Matrix<const void> b, const Norms& norms,
                  cudaStream_t stream) {
  if constexpr (Tile < 128) {
    if (norms.tile != Tile) return launch_norms<Number, 2 * Tile>(a, b, norms, stream);
  }
  const auto task_for = [](Matrix<const void> matrix, double* results) {
    const unsigned across =
        pieces_of(matrix.columns, strips_per_block * Strip<Number, Tile>::width);
    return Task<Number>{typed<const Number>(matrix), results, across,
                        across * pieces_of(matrix.rows, Tile)};
  };
  const auto first = task_for(a, norms.a);
  const auto second = task_for(b, norms.b);
  tile_norms<Number, Tile>
      <<<first.blocks + second.blocks, dim3(warp_lanes, strips_per_block), 0, stream>>>(first,
                                                                                        second);
}

}  // namespace

void measure_norms(Matrix<const void> a, Matrix<const void> b, Format format, Norms norms,
                   cudaStream_t stream) {
  with_stored_type(format,
                   [&]<class Number>(Number) { launch_norms<Number>(a, b, norms, stream); });
}

}  // namespace warpscope::kernels::spamm
