#pragma once

#include "engine/experiments/bandwidth/all_gpus.hpp"
#include "engine/experiments/bandwidth/sweep.hpp"
#include "engine/experiments/shared/gpu_copies.hpp"

namespace warpscope::experiments::bandwidth {

// What the sweep has allocated.
struct SweepBuffers {
  SweepBuffers(Context& context, std::size_t largest)
      : pageable(context, Memory::pageable, largest),
        pinned(context, Memory::pinned, largest),
        gpu(context, context.gpu(), largest),
        second(context, context.gpu(), largest),
        timer(context.hardware()) {}

  PatternBuffer pageable;
  PatternBuffer pinned;
  GpuBuffer gpu;
  GpuBuffer second;
  gpu::Timer timer;
};

// Times every kind of host memory, the copy engine against a kernel, and both directions at once.
// With `near_node`, it also times pinned memory on that NUMA node.
// The sweep's variants, in the order of GpuCopy, are timed in the same rounds, so that its curves
// and these bars share their samples. Their times are returned.
std::vector<Samples> measure_with_copy_methods(Context& context, SweepBuffers& buffers,
                                               std::size_t bytes, std::optional<int> near_node,
                                               const std::vector<Variant>& swept, Effort effort);
void measure_latencies(Context& context, SweepBuffers& buffers);

std::unique_ptr<HostLinks> make_host_links(Context& context, std::size_t bytes);

}  // namespace warpscope::experiments::bandwidth
