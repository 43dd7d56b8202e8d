#include "engine/experiments/shared/gpu_copies.hpp"

#include "engine/base/numbers.hpp"
#include "kernels/bandwidth/pattern.hpp"

namespace warpscope::experiments {

using gpu::check;

std::function<void(cudaStream_t)> engine_copies(kernels::Copy copy, std::size_t bytes, int count) {
  return [=](cudaStream_t stream) {
    for (int done = 0; done < count; ++done)
      check(cudaMemcpyAsync(copy.to, copy.from, bytes, cudaMemcpyDefault, stream));
  };
}

// The copy engine reads and writes pinned memory by itself, so a whole batch of copies can be
// queued behind a gate kernel (kernels/gate.cu) and timed on the GPU.
CopyTimer by_engine(gpu::Timer& timer, double batch_bytes) {
  return [&timer, batch_bytes](kernels::Copy copy, std::size_t bytes) {
    const int batch = engine_batch(bytes, batch_bytes);
    return timer.milliseconds(engine_copies(copy, bytes, batch)) / batch;
  };
}

CopyTimer by_engine_beside(gpu::Timer& timer, std::vector<OtherCopy> others) {
  return [&timer, others = std::move(others)](kernels::Copy copy, std::size_t bytes) {
    const int batch = batch_for(bytes, gib, 8);
    std::vector<gpu::BackgroundWork> background;
    background.reserve(others.size());
    for (const auto& other : others)
      background.push_back({other.gpu, other.stream, engine_copies(other.copy, bytes, 2 * batch)});
    return timer.milliseconds(engine_copies(copy, bytes, batch), background) / batch;
  };
}

CopyTimer by_kernel(gpu::Timer& timer, const Gpu& gpu) {
  return [&timer, multiprocessors = gpu.multiprocessors](kernels::Copy copy, std::size_t bytes) {
    return timer.milliseconds([&](cudaStream_t stream) {
      kernels::copy_by_kernel(copy, bytes, multiprocessors, stream);
    });
  };
}

// Pageable memory may move, so the driver passes it through a pinned buffer of its own. That is
// work for the host, and only the host's clock sees all of it.
CopyTimer blocking() {
  return [](kernels::Copy copy, std::size_t bytes) {
    const int batch = blocking_batch(bytes);
    const auto copy_all = [&] {
      for (int done = 0; done < batch; ++done)
        check(cudaMemcpy(copy.to, copy.from, bytes, cudaMemcpyDefault));
    };
    return gpu::milliseconds_until_idle(copy_all) / batch;
  };
}

// An idle PCIe link needs a moment to return to full speed, so warm it up first. Then queue enough
// copies to keep it busy for the few milliseconds that `read` takes.
void while_copying(Context& context, kernels::Copy copy, std::size_t bytes,
                   const std::function<void()>& read) {
  const auto piece = std::min<std::size_t>(bytes, 16 << 20);
  for (const Stopwatch clock; clock.milliseconds() < 40; context.checkpoint()) {
    engine_copies(copy, piece, 4)(nullptr);
    check(cudaDeviceSynchronize());
  }
  engine_copies(copy, piece, 64)(nullptr);
  read();
  check(cudaDeviceSynchronize());
}

GpuBuffer::GpuBuffer(Context& context, const Gpu& gpu, std::size_t largest)
    : gpu_((context.hardware().select(gpu.index), gpu.index)),
      words_(context.hardware(), Memory::device, kernels::words_for(largest)),
      found_wrong_(context.hardware(), Memory::pinned, 1) {}

void GpuBuffer::write(std::size_t bytes, bool inverted) const {
  check(cudaSetDevice(gpu_));
  kernels::write_pattern(data(), bytes, inverted);
  check(cudaDeviceSynchronize());
}

bool GpuBuffer::gpu_finds_pattern(const std::uint64_t* words, std::size_t bytes) const {
  check(cudaSetDevice(gpu_));
  *found_wrong_.data() = 0;
  kernels::flag_wrong_words(words, bytes, found_wrong_.data());
  gpu::check_launch();
  check(cudaDeviceSynchronize());
  return *found_wrong_.data() == 0;
}

}  // namespace warpscope::experiments
