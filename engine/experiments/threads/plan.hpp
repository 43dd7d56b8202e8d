#pragma once

#include <compare>
#include <functional>
#include <string>

// How the threads are run. Nothing here needs a GPU.
namespace warpscope::experiments::threads {

struct Plan {
  int threads = 1;
  bool joins_each = false;
  bool shares_default_stream = false;
  bool allocates_inside = false;

  std::string name() const;
  auto operator<=>(const Plan&) const = default;
};

// Calls work(0) to work(count − 1), each on a new thread. When all have ended, it rethrows the
// exception of the lowest-numbered thread that failed.
void run_threads(int count, bool joins_each, const std::function<void(int)>& work);

}  // namespace warpscope::experiments::threads
