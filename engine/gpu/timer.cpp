#include "engine/gpu/timer.hpp"

#include <atomic>

#include "engine/measure/sampling.hpp"

namespace warpscope::gpu {

Timer::Timer(Hardware& hardware) : gate_(hardware, Memory::pinned, 1) { *gate_.data() = {}; }

// After an exception a gate may still be reading the flag.
Timer::~Timer() { cudaStreamSynchronize(stream_.get()); }

double Timer::milliseconds(const std::function<void(cudaStream_t)>& queue) {
  kernels::wait_at_gate(gate_.data(), ++ticket_, stream_.get());
  const auto start = record_event(stream_.get());
  queue(stream_.get());
  check_launch();
  const auto end = record_event(stream_.get());
  std::atomic_ref(gate_.data()->opened).store(ticket_);
  const double elapsed = milliseconds_between(start, end);
  if (gate_.data()->timed_out == ticket_) flag_sample(Caveat::gate_timed_out);
  return elapsed;
}

double Timer::milliseconds(const std::function<void(cudaStream_t)>& queue,
                           const std::vector<BackgroundWork>& background) {
  int own = 0;
  check(cudaGetDevice(&own));
  const double elapsed = milliseconds([&](cudaStream_t stream) {
    const auto opened = record_event(stream);
    queue(stream);
    for (const auto& other : background) {
      check(cudaSetDevice(other.gpu));
      check(cudaStreamWaitEvent(other.stream, opened.get()));
      other.queue(other.stream);
    }
    check(cudaSetDevice(own));
  });
  for (const auto& other : background) check(cudaStreamSynchronize(other.stream));
  return elapsed;
}

double Timer::milliseconds_each(int repeats, const std::function<void(cudaStream_t)>& queue) {
  const auto all = [&](cudaStream_t stream) {
    for (int repeat = 0; repeat < repeats; ++repeat) queue(stream);
  };
  return milliseconds(all) / repeats;
}

double milliseconds_until_idle(const std::function<void()>& work) {
  check(cudaDeviceSynchronize());
  const Stopwatch clock;
  work();
  check(cudaDeviceSynchronize());
  const double elapsed = clock.milliseconds();
  check_launch();
  return elapsed;
}

}  // namespace warpscope::gpu
