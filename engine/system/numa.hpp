#pragma once

#include <sched.h>

#include <array>
#include <vector>

namespace warpscope {

// Keeps this thread on one NUMA node while it lives, and the memory that the thread touches first.
class NumaPlacement {
 public:
  // Throws Unavailable, with the reason, if that is not allowed. Nothing has changed then.
  explicit NumaPlacement(int node);
  ~NumaPlacement();
  NumaPlacement(const NumaPlacement&) = delete;
  NumaPlacement& operator=(const NumaPlacement&) = delete;

  // Those that have memory. Throws Unavailable.
  static std::vector<int> nodes();

 private:
  using NodeMask = std::array<unsigned long, 16>;

  cpu_set_t old_processors_{};
  int old_policy_ = 0;
  NodeMask old_nodes_{};
};

}  // namespace warpscope
