// Each block takes one row, and its threads stride along it, so that reads are coalesced.
#include "kernels/purification/step.hpp"

namespace warpscope::kernels {
namespace {

constexpr int row_threads = 256;

// The sums are doubles: in a float, rounding the trace of a large X would hide the error that is
// being measured.
template <class Number>
__global__ void sum_rows(const Number* x, const Number* square, int n, std::int64_t leading,
                         SquareSums* sums) {
  const std::int64_t first = blockIdx.x * leading;
  double squares = 0;
  for (int column = threadIdx.x; column < n; column += row_threads) {
    const double difference = double{square[first + column]} - x[first + column];
    squares += difference * difference;
  }
  // A warp reduction: each round adds the upper half of the lanes to the lower, until lane 0 holds
  // the sum.
  for (int half = warpSize / 2; half > 0; half /= 2)
    squares += __shfl_down_sync(~0U, squares, half);
  if (threadIdx.x % warpSize == 0 && squares != 0) atomicAdd(&sums->squared_distance, squares);
  if (threadIdx.x == 0) {
    atomicAdd(&sums->trace, double{x[first + blockIdx.x]});
    atomicAdd(&sums->trace_of_square, double{square[first + blockIdx.x]});
  }
}

template <class Number>
__global__ void raise_rows(Number* x, const Number* square, int n, std::int64_t leading) {
  const std::int64_t first = blockIdx.x * leading;
  for (int column = threadIdx.x; column < n; column += row_threads) {
    x[first + column] = 2 * x[first + column] - square[first + column];
  }
}

}  // namespace

template <class Number>
void sum_up(const Number* x, const Number* square, int n, std::int64_t leading, SquareSums* sums) {
  cudaMemsetAsync(sums, 0, sizeof *sums);
  sum_rows<<<n, row_threads>>>(x, square, n, leading, sums);
}

template <class Number>
void step_upwards(Number* x, const Number* square, int n, std::int64_t leading) {
  raise_rows<<<n, row_threads>>>(x, square, n, leading);
}

template void sum_up(const float*, const float*, int, std::int64_t, SquareSums*);
template void sum_up(const double*, const double*, int, std::int64_t, SquareSums*);
template void step_upwards(float*, const float*, int, std::int64_t);
template void step_upwards(double*, const double*, int, std::int64_t);

}  // namespace warpscope::kernels
