#pragma once

#include <sched.h>

#include <array>
#include <vector>

namespace warpscope {

// While this object lives, the calling thread runs on one NUMA node, and memory that it touches for
// the first time is placed on that node if there is room.
class NumaPlacement {
 public:
  // Throws Unavailable, with the reason, if that is not allowed. Nothing has changed then.
  explicit NumaPlacement(int node);
  ~NumaPlacement();
  NumaPlacement(const NumaPlacement&) = delete;
  NumaPlacement& operator=(const NumaPlacement&) = delete;

  // The NUMA nodes that have memory. Throws Unavailable.
  static std::vector<int> nodes();

 private:
  using NodeMask = std::array<unsigned long, 16>;

  long (*set_policy_)(int, const unsigned long*, unsigned long);  // of libnuma
  cpu_set_t old_processors_{};
  int old_policy_ = 0;
  NodeMask old_nodes_{};
};

}  // namespace warpscope
