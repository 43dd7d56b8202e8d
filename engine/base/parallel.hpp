#pragma once

#include <cstdint>
#include <functional>
#include <stdexcept>
#include <stop_token>

namespace warpscope {

struct Stopped : std::runtime_error {
  Stopped() : std::runtime_error("stopped") {}
};

// Calls body(0) to body(count - 1) on all threads. A thread takes the next index whenever it is
// free. Rethrows the first exception, and throws Stopped if a stop was requested.
void parallel_for(std::int64_t count, const std::stop_token& stop,
                  const std::function<void(int)>& body);

// The same over [0, count) in ranges long enough to be worth a thread.
void parallel_ranges(std::size_t count, const std::stop_token& stop,
                     const std::function<void(std::size_t begin, std::size_t end)>& body);

}  // namespace warpscope
