// Stage 3: the kept tile products, in fp32.
//
// One warp owns a group of 2 x 2 tiles of C and holds all of it in registers, 128 sums to a lane.
// Every lane has a share of every tile, so no lane idles when a step keeps only some products, and
// no warp ever waits for another.
#include <cuda_pipeline.h>

#include "kernels/spamm/access.cuh"

namespace warpscope::kernels::spamm {
namespace {

// A step arrives in two slices of 16 values of k. Two slices are in flight while one is multiplied.
constexpr int slice_depth = tile / 2;
constexpr int slices_held = 3;

struct alignas(16) Slice {
  float a[2][slice_depth][tile];  // [upper or lower tile][k][row]
  float b[2][slice_depth][tile];  // [left or right tile][k][column]
};

// Within each tile a lane holds four rows from `row` on, and four columns from each of `column` and
// `column` + 16. The bits are woven so that neighbouring lanes read the same word of A or of B,
// which shared memory serves as one broadcast.
struct Share {
  int row;
  int column;
  __device__ explicit Share(int lane)
      : row(4 * ((lane >> 1 & 1) | (lane >> 2 & 6))), column(4 * ((lane & 1) | (lane >> 1 & 2))) {}
};
using Sums = float[8][16];  // [4 rows of each tile row][8 columns of each tile column]

// Brings a group's slices to shared memory. A copy of 16 bytes a lane moves four values of k.
class Fetcher {
 public:
  __device__ Fetcher(const float* packed_a, const Matrix<const float>& b, const Plan& plan,
                     int first_row, int first_column)
      : b_(b),
        first_column_(first_column),
        tile_row_stride_(std::int64_t(plan.tile_depth) * tile * tile),
        lane_in_a_(packed_a + first_row / tile * tile_row_stride_ + 4 * threadIdx.x),
        lane_in_b_(b.data + threadIdx.x / 8 * b.leading + first_column + threadIdx.x % 8 * 4),
        plain_rows_of_b_(is_whole_and_aligned(b, 0, first_column + group) ? b.rows : 0) {}

  // Fetches only the tiles that the step's kept products use.
  __device__ void fetch(Slice& slice, Step step, int half) const {
    const int k = (step >> 4) * tile + half * slice_depth;
    const float* from_a = lane_in_a_ + std::int64_t(k) * tile;
    if (step & 0b0011) copy(slice.a[0], from_a, tile);
    if (step & 0b1100) copy(slice.a[1], from_a + tile_row_stride_, tile);
    if (k + slice_depth <= plain_rows_of_b_) {
      const float* from_b = lane_in_b_ + k * b_.leading;
      if (step & 0b0101) copy(slice.b[0], from_b, b_.leading);
      if (step & 0b1010) copy(slice.b[1], from_b + tile, b_.leading);
    } else if (step != 0) {
      copy_edge_of_b(slice, k);
    }
    __pipeline_commit();
  }

 private:
  __device__ static void copy(float (&to)[slice_depth][tile], const float* from,
                              std::int64_t leading) {
#pragma unroll
    for (int k = 0; k < slice_depth; k += 4) {
      __pipeline_memcpy_async(to[k] + 4 * threadIdx.x, from + k * leading, sizeof(float4));
    }
  }

  __device__ void copy_edge_of_b(Slice& slice, int first_k) const {
#pragma unroll 4
    for (int k = 0; k < slice_depth; ++k) {
      slice.b[0][k][threadIdx.x] = entry_or_zero(b_, first_k + k, first_column_ + threadIdx.x);
      slice.b[1][k][threadIdx.x] =
          entry_or_zero(b_, first_k + k, first_column_ + tile + threadIdx.x);
    }
  }

  const Matrix<const float>& b_;
  int first_column_;
  std::int64_t tile_row_stride_;
  const float* lane_in_a_;
  const float* lane_in_b_;
  int plain_rows_of_b_;  // those that need no test for an edge
};

__device__ void load_four(float* to, const float& from) {
  *reinterpret_cast<float4*>(to) = reinterpret_cast<const float4&>(from);
}

// The mask is a template argument so that every index into the sums is known when compiling, which
// keeps them in registers. Loads that a mask does not need are compiled away.
template <unsigned Mask>
__device__ void multiply_slice(const Slice& slice, Share share, Sums& sums) {
  constexpr int unrolled = Mask == 0b1111 ? 8 : 4;  // more would overflow the instruction cache
#pragma unroll unrolled
  for (int k = 0; k < slice_depth; ++k) {
    alignas(16) float a[8];
    alignas(16) float b[16];
#pragma unroll
    for (int side = 0; side < 2; ++side) {
      load_four(a + 4 * side, slice.a[side][k][share.row]);
      load_four(b + 8 * side, slice.b[side][k][share.column]);
      load_four(b + 8 * side + 4, slice.b[side][k][share.column + 16]);
    }
    // Down one column and up the next, so that each step shares an operand with the one before.
#pragma unroll
    for (int step = 0; step < 8 * 16; ++step) {
      const int column = step / 8;
      const int row = column % 2 ? 7 - step % 8 : step % 8;
      if (Mask >> (2 * (row / 4) + column / 8) & 1) sums[row][column] += a[row] * b[column];
    }
  }
}

__device__ void multiply_kept(const Slice& slice, Step step, Share share, Sums& sums) {
  if ((step & 0b1111) == 0b1111) return multiply_slice<0b1111>(slice, share, sums);
  if (step & 0b0001) multiply_slice<0b0001>(slice, share, sums);
  if (step & 0b0010) multiply_slice<0b0010>(slice, share, sums);
  if (step & 0b0100) multiply_slice<0b0100>(slice, share, sums);
  if (step & 0b1000) multiply_slice<0b1000>(slice, share, sums);
}

// Tiles that kept nothing are written too, as zeros.
__device__ void store_group(const Sums& sums, Share share, const Matrix<float>& c, int first_row,
                            int first_column) {
  const bool whole = is_whole_and_aligned(c, first_row + group, first_column + group);
#pragma unroll
  for (int held_row = 0; held_row < 8; ++held_row) {
#pragma unroll
    for (int four = 0; four < 4; ++four) {
      const int row = first_row + held_row / 4 * tile + share.row + held_row % 4;
      const int column = first_column + share.column + 16 * four;
      const float* from = &sums[held_row][4 * four];
      float* to = c.data + row * c.leading + column;
      if (whole) {
        // Adding zero frees the compiler from holding the sums in the four neighbouring registers
        // that this store needs, so it can choose registers whose banks do not clash.
        *reinterpret_cast<float4*>(to) =
            make_float4(from[0] + 0, from[1] + 0, from[2] + 0, from[3] + 0);
        continue;
      }
#pragma unroll
      for (int offset = 0; offset < 4; ++offset) {
        if (row < c.rows && column + offset < c.columns) to[offset] = from[offset];
      }
    }
  }
}

// Blocks start in order, so block n takes the group with the n-th most work. Each lane holds the
// size of one class, and a running total across the warp finds the class that n falls in.
__device__ unsigned group_of_this_block(const Plan& plan) {
  static_assert(work_classes == warp_lanes);
  const unsigned size = plan.tally->class_sizes[threadIdx.x];
  unsigned end = size;
  for (unsigned distance = 1; distance < warp_lanes; distance *= 2) {
    const unsigned before = __shfl_up_sync(whole_warp, end, distance);
    if (threadIdx.x >= distance) end += before;
  }
  const int work_class = __popc(__ballot_sync(whole_warp, end <= blockIdx.x));
  const unsigned start = __shfl_sync(whole_warp, end - size, work_class);
  return plan.classes[std::size_t(work_class) * gridDim.x + (blockIdx.x - start)];
}

__global__ void __launch_bounds__(warp_lanes)
    multiply_groups(const float* packed_a, Matrix<const float> b, Matrix<float> c, Plan plan) {
  __shared__ Slice slices[slices_held];
  const unsigned group_index = group_of_this_block(plan);
  const int first_row = group_index / plan.group_columns * group;
  const int first_column = group_index % plan.group_columns * group;
  const int step_count = plan.step_counts[group_index];
  const auto step_at = [&](int index) -> Step {
    return index < step_count ? plan.steps[std::size_t(index) * gridDim.x + group_index] : 0;
  };

  const Share share(threadIdx.x);
  const Fetcher fetcher(packed_a, b, plan, first_row, first_column);
  Sums sums{};
  // Each round fetches a slice of the next step and multiplies a slice of the current one, so the
  // rounds begin one step early, with nothing to multiply.
  Step current = 0;
  Step next = step_at(0);
  int filling = 0;
  for (int index = 0; index <= step_count; ++index) {
    const Step after_next = step_at(index + 1);
#pragma unroll 1
    for (int half = 0; half < 2; ++half) {
      __pipeline_wait_prior(1);
      __syncwarp();  // every lane's part has arrived, and the slice to refill has been read
      fetcher.fetch(slices[filling], next, half);
      filling = filling + 1 == slices_held ? 0 : filling + 1;
      multiply_kept(slices[filling], current, share, sums);  // the oldest slice is the next to fill
    }
    current = next;
    next = after_next;
  }
  store_group(sums, share, c, first_row, first_column);
}

}  // namespace

void multiply_planned(const float* packed_a, Matrix<const float> b, Matrix<float> c, Plan plan,
                      cudaStream_t stream) {
  multiply_groups<<<plan.group_rows * plan.group_columns, warp_lanes, 0, stream>>>(packed_a, b, c,
                                                                                   plan);
}

}  // namespace warpscope::kernels::spamm
