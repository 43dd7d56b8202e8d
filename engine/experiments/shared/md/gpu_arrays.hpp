#pragma once

#include "engine/experiments/shared/md/simulation.hpp"
#include "engine/gpu/arrays.hpp"

namespace warpscope::experiments::md {

// Owns the many arrays that a simulation's kernels point to.
class GpuArrays {
 public:
  explicit GpuArrays(Hardware& hardware) : hardware_(hardware) {}

  template <class Element>
  Element* zeroed(std::size_t count) {
    void* block =
        owned_.emplace_back(hardware_.allocate(Memory::device, count * sizeof(Element))).get();
    gpu::check(cudaMemset(block, 0, count * sizeof(Element)));
    return static_cast<Element*>(block);
  }

  template <class Element>
  Element* holding(const std::vector<Element>& values) {
    auto* array = zeroed<Element>(values.size());
    gpu::copy(array, values.data(), values.size());
    return array;
  }

 private:
  Hardware& hardware_;
  std::vector<Allocation> owned_;
};

}  // namespace warpscope::experiments::md
