// Real work with a known answer: sin² + cos² is 1 at every angle. The result also depends on the
// uploaded value and on the index, so the check catches a chunk that was not uploaded, not
// computed, or computed in the wrong place.
#include "kernels/overlap/unit_circle.hpp"

namespace warpscope::kernels {
namespace {

__global__ void scale_by_unit_circle(const float* input, float* output, std::size_t first,
                                     std::size_t count, int repeats) {
  const std::size_t offset = std::size_t(blockIdx.x) * blockDim.x + threadIdx.x;
  if (offset >= count) return;  // the last block may reach past the chunk
  const std::size_t index = first + offset;
  float sum = 0;
  for (int repeat = 0; repeat < repeats; ++repeat) {
    const float sine = sinf(static_cast<float>(index + repeat));
    const float cosine = cosf(static_cast<float>(index + repeat));
    sum += sine * sine + cosine * cosine;
  }
  output[index] = input[index] * (sum / static_cast<float>(repeats)) + index_tag(index);
}

}  // namespace

void unit_circle(const float* input, float* output, std::size_t first, std::size_t count,
                 int repeats, CUstream_st* stream) {
  constexpr unsigned threads = 256;
  const auto blocks = static_cast<unsigned>((count + threads - 1) / threads);
  scale_by_unit_circle<<<blocks, threads, 0, stream>>>(input, output, first, count, repeats);
}

}  // namespace warpscope::kernels
