#pragma once

#include "engine/measure/sampling.hpp"

// The host's side of verified copies.
namespace warpscope::experiments {

// The largest copy in the modes that do not sweep over sizes.
inline constexpr std::size_t steady_copy_bytes = 64 << 20;

// How many copies to time together: enough to move `worthwhile` bytes, within a limit.
int batch_for(std::size_t bytes, double worthwhile, int most);

// Host memory with room for the pattern of the largest copy.
class PatternBuffer {
 public:
  PatternBuffer(Context& context, Memory memory, std::size_t largest);

  std::uint64_t* data() const { return words_.data(); }
  void fill(std::size_t bytes) const { write(bytes, 0); }
  void poison(std::size_t bytes) const { write(bytes, ~std::uint64_t{0}); }
  bool holds_pattern(std::size_t bytes) const;

 private:
  void write(std::size_t bytes, std::uint64_t flipped_bits) const;

  Buffer<std::uint64_t> words_;
  std::stop_token stop_;
};

}  // namespace warpscope::experiments
