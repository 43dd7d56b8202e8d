// Each addition depends on the one before it, and the compiler may not replace the loop by one
// multiplication, which would round differently. So the time grows with `repeats`, and the result
// shows how many additions were done.
#include "kernels/overlap/repeated_add.hpp"

namespace warpscope::kernels {
namespace {

__global__ void add_again_and_again(const float* x, const float* y, float* z, std::size_t count,
                                    int repeats) {
  const std::size_t index = std::size_t(blockIdx.x) * blockDim.x + threadIdx.x;
  if (index >= count) return;
  const float step = y[index];
  float sum = x[index];
  for (int repeat = 0; repeat < repeats; ++repeat) sum += step;
  z[index] = sum;
}

}  // namespace

void repeated_add(const float* x, const float* y, float* z, std::size_t count, int repeats,
                  CUstream_st* stream) {
  const auto blocks =
      static_cast<unsigned>((count + repeated_add_threads - 1) / repeated_add_threads);
  add_again_and_again<<<blocks, repeated_add_threads, 0, stream>>>(x, y, z, count, repeats);
}

}  // namespace warpscope::kernels
