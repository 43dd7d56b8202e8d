#pragma once

#include "engine/measure/sampling.hpp"

// Times every GPU alone, and all at once. The CUDA calls are behind HostLinks, which tests replace.
namespace warpscope::experiments::bandwidth {

// `place` is a GPU's position in the run's list of GPUs, not its CUDA device number.
class HostLinks {
 public:
  virtual ~HostLinks() = default;
  // Throws Failure if the GPU is busy, full or broken. The others still work then.
  virtual void open(int place) = 0;
  // One copy between a GPU and pinned memory, while those `beside` it copy in the same direction.
  virtual Variant copy(int place, bool is_upload, const std::vector<int>& beside) = 0;
  virtual void while_loaded(int place, const std::function<void()>& read) = 0;
};

// Throws Failure at the end if a GPU gave wrong data.
void study_all_gpus(Context& context, HostLinks& links, std::size_t bytes);

}  // namespace warpscope::experiments::bandwidth
