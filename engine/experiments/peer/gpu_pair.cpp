// Each GPU writes and checks the pattern in its own memory, so no check relies on the path that
// it is checking.
#include <array>

#include "engine/base/numbers.hpp"
#include "engine/experiments/peer/gpu_parts.hpp"
#include "engine/experiments/shared/gpu_copies.hpp"
#include "kernels/peer/double.hpp"

namespace warpscope::experiments::peer {
namespace {

using gpu::check;

// Constructing the first buffer selects the GPU, on which the later members are then created.
struct Side {
  Side(Context& context, const Gpu& of, std::size_t bytes)
      : gpu(of),
        outgoing(context, of, bytes),
        incoming(context, of, bytes),
        timer(context.hardware()) {}

  void select() const { check(cudaSetDevice(gpu.index)); }

  const Gpu& gpu;
  GpuBuffer outgoing;
  GpuBuffer incoming;
  gpu::Timer timer;
  gpu::Stream stream = gpu::make_stream();
  bool reaches_peer = false;  // access has been turned on
};

// Without peer access the driver stages these through the host by itself.
auto peer_copies(const Side& from, const Side& to, std::size_t bytes, int count) {
  return [&from, &to, bytes, count](cudaStream_t stream) {
    for (int done = 0; done < count; ++done) {
      check(cudaMemcpyPeerAsync(to.incoming.data(), to.gpu.index, from.outgoing.data(),
                                from.gpu.index, bytes, stream));
    }
  };
}

class CudaPair : public PairLink {
 public:
  CudaPair(Context& context, std::size_t bytes)
      : context_(context),
        bytes_(bytes),
        sides_{{{context, context.gpus()[0], bytes}, {context, context.gpus()[1], bytes}}} {}

  // Turn peer access off again: this process goes on to other pairs, and times their staged copies.
  ~CudaPair() override {
    for (const int own : {0, 1}) {
      if (sides_[own].reaches_peer && cudaSetDevice(sides_[own].gpu.index) == cudaSuccess)
        cudaDeviceDisablePeerAccess(sides_[1 - own].gpu.index);
    }
  }

  // Access is granted to the current GPU, in one direction at a time.
  void enable_access() override {
    for (const int own : {0, 1}) {
      auto& side = sides_[own];
      const auto& peer = sides_[1 - own].gpu;
      if (side.gpu.index == peer.index || !context_.hardware().can_access(side.gpu, peer)) continue;
      side.select();
      check(cudaDeviceEnablePeerAccess(peer.index, 0));
      side.reaches_peer = true;
    }
  }

  Variant copy(int from, std::size_t bytes) override {
    return moving(from, from, bytes, [this, from](kernels::Copy /*copy*/, std::size_t size) {
      const int batch = batch_for(size, 16 * mib, 32);
      return sides_[from].timer.milliseconds(
                 peer_copies(sides_[from], sides_[1 - from], size, batch)) /
             batch;
    });
  }

  Variant copy_both_ways(int from) override {
    const auto timed = moving(
        from, from, bytes_,
        [&own = sides_[from], &other = sides_[1 - from]](kernels::Copy /*copy*/, std::size_t size) {
          return own.timer.milliseconds(
              peer_copies(own, other, size, 1),
              {{other.gpu.index, other.stream.get(), peer_copies(other, own, size, 2)}});
        });
    return checking_both(timed, copy(1 - from, bytes_));
  }

  Variant kernel_read(int from) override {
    return moving(from, 1 - from, bytes_, by_kernel(sides_[1 - from].timer, sides_[1 - from].gpu));
  }
  Variant kernel_write(int from) override {
    return moving(from, from, bytes_, by_kernel(sides_[from].timer, sides_[from].gpu));
  }

  // The data returns to a different buffer from the one it left, so a lost return copy is detected.
  Variant ping_pong(bool by_memcpy_peer, int copies) override {
    const auto play = [this, by_memcpy_peer, copies] {
      for (int done = 0; done < copies; ++done) {
        const auto& from = sides_[done % 2];
        const auto& to = sides_[1 - done % 2];
        const auto* source = (done == 0 ? from.outgoing : from.incoming).data();
        check(by_memcpy_peer
                  ? cudaMemcpyPeer(to.incoming.data(), to.gpu.index, source, from.gpu.index, bytes_)
                  : cudaMemcpy(to.incoming.data(), source, bytes_, cudaMemcpyDefault));
      }
      sides_[1].select();
      check(cudaDeviceSynchronize());
      sides_[0].select();
    };
    auto there =
        moving(0, 0, bytes_, [play, copies](kernels::Copy /*copy*/, std::size_t /*bytes*/) {
          return gpu::milliseconds_until_idle(play) / copies;
        });
    return checking_both(there, copy(1, bytes_));
  }

  bool doubling_is_right() override {
    const auto count = bytes_ / sizeof(float);
    const auto sent_at = [](std::size_t index) { return static_cast<float>(1 + index % 1000003); };
    std::vector<float> on_host(count);
    for (std::size_t index = 0; index < count; ++index) on_host[index] = sent_at(index);
    const auto& [first, second] = sides_;
    auto* on_first = reinterpret_cast<float*>(first.incoming.data());
    auto* on_second = reinterpret_cast<float*>(second.incoming.data());
    second.incoming.poison(bytes_);

    // Each step waits for an event that the previous step recorded on the other GPU.
    first.select();
    check(cudaMemcpyAsync(on_first, on_host.data(), count * sizeof(float), cudaMemcpyDefault,
                          first.stream.get()));
    const auto uploaded = gpu::record_event(first.stream.get());
    second.select();
    check(cudaStreamWaitEvent(second.stream.get(), uploaded.get()));
    kernels::write_twice(on_second, on_first, count, second.stream.get());
    gpu::check_launch();
    const auto doubled = gpu::record_event(second.stream.get());
    first.select();
    check(cudaStreamWaitEvent(first.stream.get(), doubled.get()));
    kernels::write_twice(on_first, on_second, count, first.stream.get());
    gpu::check_launch();
    check(cudaMemcpyAsync(on_host.data(), on_first, count * sizeof(float), cudaMemcpyDefault,
                          first.stream.get()));
    check(cudaStreamSynchronize(first.stream.get()));

    for (std::size_t index = 0; index < count; ++index) {
      if (on_host[index] != 4 * sent_at(index)) return false;
    }
    return true;
  }

 private:
  // `worker` is the side whose stream runs the transfer.
  Variant moving(int from, int worker, std::size_t bytes, const CopyTimer& time) {
    return copy_variant(sides_[from].outgoing, sides_[1 - from].incoming, bytes,
                        [this, worker, time](kernels::Copy copy, std::size_t size) {
                          sides_[worker].select();
                          return time(copy, size);
                        });
  }

  Context& context_;
  std::size_t bytes_;
  std::array<Side, 2> sides_;
};

}  // namespace

std::unique_ptr<PairLink> make_cuda_pair(Context& context, std::size_t bytes) {
  return std::make_unique<CudaPair>(context, bytes);
}

}  // namespace warpscope::experiments::peer
