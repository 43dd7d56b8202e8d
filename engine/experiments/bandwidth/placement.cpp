#include "engine/experiments/bandwidth/placement.hpp"

#include <algorithm>

#include "engine/base/errors.hpp"
#include "engine/base/parallel.hpp"

namespace warpscope::experiments::bandwidth {

Placement::Placement(Context& context, const Gpu& gpu)
    : own_node_(context.hardware().pci_path(gpu).numa_node),
      node_(context.has("numa-node") ? context.integer("numa-node") : own_node_) {
  const Argument number{"gpu", gpu.index};
  try {
    const auto nodes = NumaPlacement::nodes();
    if (context.has("numa-node") && std::ranges::count(nodes, node_) == 0) {
      throw BadInput(
          say("There is no NUMA node {node} with memory. The nodes with memory are: {nodes}.",
              {{"node", context.integer("numa-node")}, {"nodes", listed(nodes)}}));
    }
    if (!node_ && nodes.size() <= 1) return;
    if (!node_) throw Unavailable(say("Sysfs reports no NUMA node for the GPU."));
    // Start the pool's threads now: any that started later would inherit the placement for good.
    parallel_for(2, {}, [](int) {});
    placement_.emplace(*node_);
    context.send(
        finding(node_ == own_node_ ? Severity::good : Severity::info,
                say("The host memory and the host thread for GPU {gpu} are on NUMA node {node}.",
                    {number, {"node", *node_}}),
                own_node_ ? say("The GPU is on node {node}.", {{"node", *own_node_}})
                          : say("Sysfs reports no NUMA node for the GPU.")));
  } catch (const Unavailable& why) {
    context.send(finding(Severity::not_checked,
                         say("The host memory for GPU {gpu} was not bound to a NUMA node, so the "
                             "operating system chose its place.",
                             {number}),
                         why.text(),
                         say("On a host with several CPU sockets, try each --numa-node, or start "
                             "Warpscope under numactl.")));
  }
}

}  // namespace warpscope::experiments::bandwidth
