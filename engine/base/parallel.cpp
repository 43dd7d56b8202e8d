#include "engine/base/parallel.hpp"

#include <algorithm>
#include <atomic>

namespace warpscope {

void parallel_for(std::int64_t count, const std::stop_token& stop,
                  const std::function<void(int)>& body) {
  std::atomic<bool> failed = false;
  std::exception_ptr failure;
#pragma omp parallel for schedule(dynamic) if (count > 1)
  for (int index = 0; index < count; ++index) {
    if (failed || stop.stop_requested()) continue;
    try {
      body(index);
    } catch (...) {
      if (!failed.exchange(true)) failure = std::current_exception();
    }
  }
  if (failure) std::rethrow_exception(failure);
  if (stop.stop_requested()) throw Stopped();
}

void parallel_ranges(std::size_t count, const std::stop_token& stop,
                     const std::function<void(std::size_t, std::size_t)>& body) {
  constexpr std::size_t length = 1 << 18;
  parallel_for(static_cast<std::int64_t>((count + length - 1) / length), stop,
               [&](int range) { body(range * length, std::min(count, (range + 1) * length)); });
}

}  // namespace warpscope
