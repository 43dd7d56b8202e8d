#pragma once

#include "engine/measure/context.hpp"
#include "engine/system/numa.hpp"

namespace warpscope::experiments::bandwidth {

// Puts this thread, and what it allocates, on the GPU's NUMA node or on the one that the user
// chose. It sends a finding that says what it did, or why it could not. Throws BadInput for a node
// that does not exist.
class Placement {
 public:
  Placement(Context& context, const Gpu& gpu);

  bool is_made() const { return placement_.has_value(); }
  std::optional<int> gpus_own_node_if_other() const {
    return is_made() && own_node_ != node_ ? own_node_ : std::nullopt;
  }

 private:
  std::optional<int> own_node_;
  std::optional<int> node_;
  std::optional<NumaPlacement> placement_;
};

}  // namespace warpscope::experiments::bandwidth
