// The GPU writes and checks the pattern itself, so an upload is verified without a download, and a
// download without an upload.
#include "kernels/bandwidth/pattern.hpp"

namespace warpscope::kernels {
namespace {

// The kernels use grid-stride loops, so one fixed grid suits any size.
constexpr int pattern_blocks = 1024;
constexpr int pattern_threads = 256;
constexpr int pattern_stride = pattern_blocks * pattern_threads;

__global__ void write_words(std::uint64_t* words, std::size_t bytes, bool inverted) {
  const std::size_t first = blockIdx.x * blockDim.x + threadIdx.x;
  for (std::size_t index = first; index < words_for(bytes); index += pattern_stride) {
    words[index] = inverted ? ~pattern_word(index) : pattern_word(index);
  }
}

__global__ void check_words(const std::uint64_t* words, std::size_t bytes, int* found_wrong) {
  const std::size_t first = blockIdx.x * blockDim.x + threadIdx.x;
  bool wrong = false;
  for (std::size_t index = first; index < words_for(bytes); index += pattern_stride) {
    wrong |= !is_pattern(words[index], index, bytes);
  }
  if (wrong) *found_wrong = 1;  // threads that race here all write the same value
}

}  // namespace

void write_pattern(std::uint64_t* words, std::size_t bytes, bool inverted) {
  write_words<<<pattern_blocks, pattern_threads>>>(words, bytes, inverted);
}

void flag_wrong_words(const std::uint64_t* words, std::size_t bytes, int* found_wrong) {
  check_words<<<pattern_blocks, pattern_threads>>>(words, bytes, found_wrong);
}

}  // namespace warpscope::kernels
