#pragma once

#include "engine/experiments/shared/pattern_buffer.hpp"
#include "engine/gpu/timer.hpp"
#include "kernels/bandwidth/copy.hpp"

// Verified, timed copies on a GPU.
namespace warpscope::experiments {

// A PatternBuffer in GPU memory. Creating or using it selects that GPU, and leaves the GPU idle.
class GpuBuffer {
 public:
  GpuBuffer(Context& context, const Gpu& gpu, std::size_t largest);

  std::uint64_t* data() const { return words_.data(); }
  void fill(std::size_t bytes) const { write(bytes, false); }
  void poison(std::size_t bytes) const { write(bytes, true); }
  bool holds_pattern(std::size_t bytes) const { return gpu_finds_pattern(data(), bytes); }
  // `words` may be in any memory that this GPU can read.
  bool gpu_finds_pattern(const std::uint64_t* words, std::size_t bytes) const;

 private:
  void write(std::size_t bytes, bool inverted) const;

  int gpu_;
  Buffer<std::uint64_t> words_;
  Buffer<int> found_wrong_;
};

// Returns the milliseconds of one such copy.
using CopyTimer = std::function<double(kernels::Copy, std::size_t bytes)>;

// Returns a function that queues `count` copies for the copy engine.
std::function<void(cudaStream_t)> engine_copies(kernels::Copy copy, std::size_t bytes, int count);

// by_engine() times a batch of copies that moves about `batch_bytes`.
CopyTimer by_engine(gpu::Timer& timer, double batch_bytes = 64 << 20);
CopyTimer by_kernel(gpu::Timer& timer, const Gpu& gpu);
CopyTimer blocking();
// How many copies those timers make in a sample.
inline int engine_batch(std::size_t bytes, double batch_bytes) {
  return batch_for(bytes, batch_bytes, 32);
}
inline int blocking_batch(std::size_t bytes) { return batch_for(bytes, 8 << 20, 32); }
// A copy of the same size on another stream, which is repeated to outlast the timed copies.
struct OtherCopy {
  int gpu = 0;
  cudaStream_t stream = nullptr;
  kernels::Copy copy;
};
CopyTimer by_engine_beside(gpu::Timer& timer, std::vector<OtherCopy> others);

// The buffers must outlive it. The copy is taken to cross a link, unless within_one_gpu() follows.
Variant copy_variant(const auto& from, const auto& to, std::size_t bytes, const CopyTimer& time) {
  return {.poison =
              [&from, &to, bytes] {
                from.fill(bytes);
                to.poison(bytes);
              },
          .run = [&from, &to, bytes, time] { return time({to.data(), from.data()}, bytes); },
          .is_right = [&to, bytes] { return to.holds_pattern(bytes); },
          .gpu_bytes = not_limited_by_cache};
}

// A device-to-device copy, which the L2 cache can serve from its second repeat on.
inline Variant within_one_gpu(Variant copy, std::size_t bytes, int repeats) {
  copy.gpu_bytes = 2 * static_cast<double>(bytes);
  copy.repeats = repeats;
  return copy;
}

// Makes `first` also poison and check the buffers of `second`, whose copy it runs alongside its
// own.
inline Variant checking_both(Variant first, const Variant& second) {
  first.poison = [one = first.poison, other = second.poison] {
    one();
    other();
  };
  first.is_right = [one = first.is_right, other = second.is_right] { return one() && other(); };
  return first;
}

// Calls `read` while such copies are running on the current GPU.
void while_copying(Context& context, kernels::Copy copy, std::size_t bytes,
                   const std::function<void()>& read);

}  // namespace warpscope::experiments
