// Stage 3 for any precision and tile, on any card from sm_75 on.
//
// A block of four warps owns 4 x 4 cells of 16 x 16, and each warp a quarter of them. The block
// brings the cells of a step to shared memory a few steps ahead. Two multipliers plug into that
// frame:
//   InRegisters    fused multiply-adds, for fp32 and fp64
//   OnTensorCores  the warp-wide matrix instructions, for tf32, fp16 and bf16
#include <cuda_pipeline.h>
#include <mma.h>

#include "kernels/spamm/access.cuh"

namespace warpscope::kernels::spamm {
namespace {

constexpr int cell = general_grouping.cell;
constexpr int side = general_grouping.height();
constexpr int warps = 4;
using Step = std::uint32_t;

// The padding puts successive rows in different banks.
template <class Number>
struct alignas(32) Slice {
  Number a[side][cell + Vector<Number>::size];
  Number b[cell][side + 8];
};

// A warp's quarter starts at `top` and `left`. Bit 2 * r + c of `kept` is for its cell (r, c).
struct Quarter {
  int top;
  int left;
  unsigned kept;
};

template <class Number>
class InRegisters {
 public:
  __device__ void multiply(const Slice<Number>& slice, Quarter quarter) {
    if (quarter.kept == 0b1111) return multiply_cells<0b1111>(slice, quarter);
    if (quarter.kept & 0b0001) multiply_cells<0b0001>(slice, quarter);
    if (quarter.kept & 0b0010) multiply_cells<0b0010>(slice, quarter);
    if (quarter.kept & 0b0100) multiply_cells<0b0100>(slice, quarter);
    if (quarter.kept & 0b1000) multiply_cells<0b1000>(slice, quarter);
  }

  __device__ void write(Sum<Number> (&to)[2 * cell][2 * cell]) const {
#pragma unroll
    for (int held = 0; held < 4 * 8; ++held)
      to[row_of(held / 8)][column_of(held % 8)] = sums_[held / 8][held % 8];
  }

 private:
  // A lane holds two rows and four columns of each cell.
  __device__ static int row_of(int held) { return threadIdx.x / 4 + 8 * held; }
  __device__ static int column_of(int held) {
    return threadIdx.x % 4 * 4 + held / 4 * cell + held % 4;
  }

  template <unsigned Kept>
  __device__ void multiply_cells(const Slice<Number>& slice, Quarter quarter) {
#pragma unroll 4
    for (int k = 0; k < cell; ++k) {
#pragma unroll
      for (int held = 0; held < 4 * 8; ++held) {
        const int row = held / 8;
        const int column = held % 8;
        if (Kept >> (row / 2 * 2 + column / 4) & 1) {
          sums_[row][column] += Sum<Number>(slice.a[quarter.top + row_of(row)][k]) *
                                Sum<Number>(slice.b[k][quarter.left + column_of(column)]);
        }
      }
    }
  }

  Sum<Number> sums_[4][8]{};
};

template <class Number>
class OnTensorCores {
 public:
  __device__ OnTensorCores() {
#pragma unroll
    for (auto& sum : sums_) nvcuda::wmma::fill_fragment(sum, 0.0f);
  }

  __device__ void multiply(const Slice<Number>& slice, Quarter quarter) {
    using namespace nvcuda::wmma;
#pragma unroll
    for (int k = 0; k < cell; k += depth) {
      fragment<matrix_a, cell, cell, depth, Element, row_major> a[2];
      fragment<matrix_b, cell, cell, depth, Element, row_major> b[2];
#pragma unroll
      for (int half = 0; half < 2; ++half) {
        if (quarter.kept & 0b11 << 2 * half) load(a[half], slice.a, quarter.top + half * cell, k);
        if (quarter.kept & 0b101 << half) load(b[half], slice.b, k, quarter.left + half * cell);
      }
#pragma unroll
      for (int index = 0; index < 4; ++index) {
        if (quarter.kept >> index & 1)
          mma_sync(sums_[index], a[index / 2], b[index % 2], sums_[index]);
      }
    }
  }

  __device__ void write(float (&to)[2 * cell][2 * cell]) const {
#pragma unroll
    for (int index = 0; index < 4; ++index) {
      store_matrix_sync(&to[index / 2 * cell][index % 2 * cell], sums_[index], 2 * cell,
                        nvcuda::wmma::mem_row_major);
    }
  }

 private:
  static constexpr bool is_tf32 = std::is_same_v<Number, float>;
  static constexpr int depth = is_tf32 ? 8 : 16;
#if __CUDA_ARCH__ >= 800
  using Element = std::conditional_t<is_tf32, nvcuda::wmma::precision::tf32, Number>;
#else
  using Element = Number;
#endif

  template <class Fragment, int Pitch>
  __device__ static void load(Fragment& fragment, const Number (*from)[Pitch], int row,
                              int column) {
    nvcuda::wmma::load_matrix_sync(fragment, &from[row][column], Pitch);
#if __CUDA_ARCH__ >= 800
    if constexpr (is_tf32) {
#pragma unroll
      for (auto& entry : fragment.x) entry = nvcuda::wmma::__float_to_tf32(entry);
    }
#endif
  }

  nvcuda::wmma::fragment<nvcuda::wmma::accumulator, cell, cell, depth, float> sums_[4];
};

// The tensor cores of sm_75 take only fp16.
template <class Number>
#if __CUDA_ARCH__ >= 800
constexpr bool has_tensor_cores = !std::is_same_v<Number, double>;
#else
constexpr bool has_tensor_cores = std::is_same_v<Number, __half>;
#endif

// One warp starts to copy one cell.
template <class Number, int Pitch>
__device__ void fetch_cell(Number (*to)[Pitch], int to_column, const Matrix<const Number>& from,
                           int top, int left) {
  constexpr int width = Vector<Number>::size;
  if (is_whole_and_aligned(from, top + cell, left + cell)) {
#pragma unroll
    for (int first = 0; first < cell * cell; first += warp_lanes * width) {
      const int index = first + threadIdx.x * width;
      __pipeline_memcpy_async(&to[index / cell][to_column + index % cell],
                              from.data + (top + index / cell) * from.leading + left + index % cell,
                              16);
    }
    return;
  }
  for (int index = threadIdx.x; index < cell * cell; index += warp_lanes) {
    to[index / cell][to_column + index % cell] =
        entry_or_zero(from, top + index / cell, left + index % cell);
  }
}

template <class Number, bool UseTensorCores>
__global__ void __launch_bounds__(warps* warp_lanes)
    multiply_cells(Matrix<const Number> a, Matrix<const Number> b, Matrix<Sum<Number>> c,
                   Plan plan) {
  constexpr int slices_held = sizeof(Number) == 8 ? 2 : 4;
  __shared__ union {
    Slice<Number> slices[slices_held];
    Sum<Number> quarters[warps][2 * cell][2 * cell];
  } shared;
  const auto group = nth_nearby_group<Step>(plan, blockIdx.x);
  const int warp = threadIdx.y;

  // Warp w fetches the w-th cell of A and of B, if any product of the step uses it.
  const auto fetch = [&](int index, Step step) {
    auto& slice = shared.slices[index % slices_held];
    const int k = (step >> 16) * cell;
    if (step & 0xf << 4 * warp)
      fetch_cell(slice.a + warp * cell, 0, a, group.first_row + warp * cell, k);
    if (step & 0x1111 << warp)
      fetch_cell(slice.b, warp * cell, b, k, group.first_column + warp * cell);
    __pipeline_commit();
  };
  for (int index = 0; index < slices_held - 1; ++index) fetch(index, group.step_at(index));

  std::conditional_t<UseTensorCores && has_tensor_cores<Number>, OnTensorCores<Number>,
                     InRegisters<Number>>
      multiplier;
  const int top = warp / 2 * 2 * cell;
  const int left = warp % 2 * 2 * cell;
  for (int index = 0; index < group.step_count; ++index) {
    const unsigned from_quarter = group.steps[index] >> (warp / 2 * 8 + warp % 2 * 2);
    const Step ahead = group.step_at(index + slices_held - 1);
    __pipeline_wait_prior(slices_held - 2);
    __syncthreads();  // every warp's cells have arrived, and the slice to refill has been read
    fetch(index + slices_held - 1, ahead);
    multiplier.multiply(shared.slices[index % slices_held],
                        {top, left, (from_quarter & 0b11) | (from_quarter >> 2 & 0b1100)});
  }

  __syncthreads();  // the slices are done with, and their memory now lines up C's rows
  multiplier.write(shared.quarters[warp]);
  __syncwarp();
  const int column = group.first_column + left + threadIdx.x;
  for (int line = 0; line < 2 * cell; ++line) {
    const int row = group.first_row + top + line;
    if (row < c.rows && column < c.columns)
      c.data[row * c.leading + column] = shared.quarters[warp][line][threadIdx.x];
  }
}

}  // namespace

void multiply_general(Matrix<const void> a, Matrix<const void> b, Matrix<void> c, Format format,
                      Plan plan, cudaStream_t stream) {
  with_stored_type(format, [&]<class Number>(Number) {
    auto kernel = multiply_cells<Number, true>;
    if constexpr (std::is_same_v<Number, float>) {
      if (format == Format::fp32) kernel = multiply_cells<float, false>;
    }
    kernel<<<plan.groups(), dim3(warp_lanes, warps), 0, stream>>>(
        typed<const Number>(a), typed<const Number>(b), typed<Sum<Number>>(c), plan);
  });
}

}  // namespace warpscope::kernels::spamm
