#include "engine/experiments/shared/pattern_buffer.hpp"

#include <algorithm>
#include <atomic>

#include "engine/base/parallel.hpp"
#include "kernels/bandwidth/pattern.hpp"

namespace warpscope::experiments {

int batch_for(std::size_t bytes, double worthwhile, int most) {
  return static_cast<int>(std::clamp<double>(worthwhile / static_cast<double>(bytes), 1, most));
}

PatternBuffer::PatternBuffer(Context& context, Memory memory, std::size_t largest)
    : words_(context.hardware(), memory, kernels::words_for(largest)),
      stop_(context.stop_token()) {}

void PatternBuffer::write(std::size_t bytes, std::uint64_t flipped_bits) const {
  parallel_ranges(kernels::words_for(bytes), stop_, [&](std::size_t begin, std::size_t end) {
    for (auto index = begin; index < end; ++index) {
      data()[index] = kernels::pattern_word(index) ^ flipped_bits;
    }
  });
}

bool PatternBuffer::holds_pattern(std::size_t bytes) const {
  std::atomic<bool> right = true;
  parallel_ranges(kernels::words_for(bytes), stop_, [&](std::size_t begin, std::size_t end) {
    for (auto index = begin; index < end; ++index) {
      if (!kernels::is_pattern(data()[index], index, bytes)) right = false;
    }
  });
  return right;
}

}  // namespace warpscope::experiments
