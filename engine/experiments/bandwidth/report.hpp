#pragma once

#include "engine/experiments/bandwidth/sweep.hpp"
#include "engine/health/link_findings.hpp"

// The charts, metrics and headline of a sweep on a GPU.
namespace warpscope::experiments::bandwidth {

enum GpuCopy : std::uint8_t {
  pinned_upload,
  pinned_download,
  pageable_upload,
  pageable_download,
  within_gpu
};

// In the order of GpuCopy, and still without their variants.
std::vector<Copy> gpu_copies();

void announce(Context& context, std::size_t largest, const std::vector<Copy>& copies,
              const health::LinkEvidence& evidence);
// Adds the speeds to the evidence.
void conclude(Context& context, std::size_t largest, const std::vector<Copy>& copies,
              const Rates& swept, health::LinkEvidence& evidence);

}  // namespace warpscope::experiments::bandwidth
