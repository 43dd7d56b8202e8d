#pragma once

#include "engine/gpu/handles.hpp"
#include "engine/system/hardware.hpp"
#include "kernels/gate.hpp"

namespace warpscope::gpu {

struct BackgroundWork {
  int gpu = 0;
  cudaStream_t stream = nullptr;
  std::function<void(cudaStream_t)> queue;
};

// Times work on the GPU's own clock, without launch overhead: a gate kernel blocks the stream until
// all of the work is queued.
class Timer {
 public:
  explicit Timer(Hardware& hardware);
  ~Timer();
  Timer(const Timer&) = delete;
  Timer& operator=(const Timer&) = delete;

  // `queue` must not wait for the stream.
  double milliseconds(const std::function<void(cudaStream_t)>& queue);
  // Queues the work `repeats` times and returns the mean, so that the gate's own time does not
  // distort short work.
  double milliseconds_each(int repeats, const std::function<void(cudaStream_t)>& queue);
  // Times the work while other streams, of any GPU, are kept busy. Those start at the same moment,
  // and have finished when this returns.
  double milliseconds(const std::function<void(cudaStream_t)>& queue,
                      const std::vector<BackgroundWork>& background);

 private:
  Buffer<kernels::Gate> gate_;
  unsigned ticket_ = 0;
  Stream stream_ = make_stream();
};

// By the host's clock, from an idle GPU to an idle GPU. For work that blocks the host.
double milliseconds_until_idle(const std::function<void()>& work);

}  // namespace warpscope::gpu
