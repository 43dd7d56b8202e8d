#pragma once

#include <memory>

#include "engine/gpu/check.hpp"

// Move-only owners of CUDA handles. Their destructors ignore errors, so that a GPU fault does not
// end the process.
namespace warpscope::gpu {

template <auto Destroy>
struct DestroyWith {
  void operator()(auto* handle) const { Destroy(handle); }
};

using Stream = std::unique_ptr<CUstream_st, DestroyWith<cudaStreamDestroy>>;
using Event = std::unique_ptr<CUevent_st, DestroyWith<cudaEventDestroy>>;

// A blocking stream: it synchronises with the legacy default stream, so its work stays in order
// with plain cudaMemcpy and cudaMemset.
inline Stream make_stream() {
  cudaStream_t stream = nullptr;
  check(cudaStreamCreate(&stream));
  return Stream(stream);
}

inline Event make_event() {
  cudaEvent_t event = nullptr;
  check(cudaEventCreate(&event));
  return Event(event);
}

inline Event record_event(cudaStream_t stream) {
  auto event = make_event();
  check(cudaEventRecord(event.get(), stream));
  return event;
}

// Waits for the later event.
inline double milliseconds_between(const Event& earlier, const Event& later) {
  check(cudaEventSynchronize(later.get()));
  float elapsed = 0;
  check(cudaEventElapsedTime(&elapsed, earlier.get(), later.get()));
  return elapsed;
}

}  // namespace warpscope::gpu
