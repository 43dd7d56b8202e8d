#pragma once

#include "engine/experiments/shared/course.hpp"
#include "engine/experiments/unified_memory/plan.hpp"
#include "engine/gpu/arrays.hpp"
#include "engine/gpu/timer.hpp"
#include "engine/model/bars.hpp"

namespace warpscope::experiments::unified_memory {

void send_first_touches(Context& context, const Plan& plan);
void send_spamm(Context& context, const Room& room);

// A place is a GPU's number, or cudaCpuDeviceId. CUDA 13 takes it as a cudaMemLocation.
inline auto location_of(int place) {
#if CUDART_VERSION >= 13000
  return place == cudaCpuDeviceId ? cudaMemLocation{cudaMemLocationTypeHost, 0}
                                  : cudaMemLocation{cudaMemLocationTypeDevice, place};
#else
  return place;
#endif
}

template <class Element>
void prefetch(const Buffer<Element>& buffer, int place) {
  gpu::check(cudaMemPrefetchAsync(buffer.data(), buffer.bytes(), location_of(place), {}));
}

template <class Element>
void advise(const Buffer<Element>& buffer, cudaMemoryAdvise advice, int place) {
  gpu::check(cudaMemAdvise(buffer.data(), buffer.bytes(), advice, location_of(place)));
}

}  // namespace warpscope::experiments::unified_memory
