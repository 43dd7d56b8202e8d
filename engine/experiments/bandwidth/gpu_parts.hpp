#pragma once

#include "engine/experiments/bandwidth/gpu_copies.hpp"
#include "engine/experiments/bandwidth/together.hpp"

namespace warpscope::experiments::bandwidth {

// What the sweep has allocated.
struct SweepBuffers {
  SweepBuffers(Context& context, std::size_t largest)
      : pageable(context, Memory::pageable, largest),
        pinned(context, Memory::pinned, largest),
        card(context, context.card(), largest),
        second(context, context.card(), largest),
        timer(context.hardware()) {}

  PatternBuffer pageable;
  PatternBuffer pinned;
  CardBuffer card;
  CardBuffer second;
  gpu::Timer timer;
};

// Every kind of host memory, the copy engine against a kernel, and both ways at once. With
// `near_node`, also pinned memory on that node.
void compare_ways(Context& context, SweepBuffers& buffers, std::size_t bytes,
                  std::optional<int> near_node);
void measure_latencies(Context& context, SweepBuffers& buffers);

std::unique_ptr<HostLinks> make_host_links(Context& context, std::size_t bytes);

}  // namespace warpscope::experiments::bandwidth
