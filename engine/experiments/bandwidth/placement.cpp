#include "engine/experiments/bandwidth/placement.hpp"

#include "engine/base/errors.hpp"
#include "engine/base/parallel.hpp"

namespace warpscope::experiments::bandwidth {

Placement::Placement(Context& context, const Gpu& gpu)
    : own_node_(context.hardware().pci_path(gpu).numa_node),
      node_(context.has("numa-node") ? context.integer("numa-node") : own_node_) {
  const Argument number{"card", gpu.index};
  try {
    const auto nodes = NumaPlacement::nodes();
    if (context.has("numa-node") && std::ranges::count(nodes, node_) == 0) {
      throw BadInput(say("There is no NUMA node {node} with memory. There are: {nodes}.",
                         {{"node", context.integer("numa-node")}, {"nodes", listed(nodes)}}));
    }
    if (!node_ && nodes.size() <= 1) return;
    if (!node_) throw Unavailable(say("Sysfs gives no node for the card."));
    parallel_for(
        2, {}, [](int) {});  // threads that were started later would inherit the placement for good
    placement_.emplace(*node_);
    context.send(finding(node_ == own_node_ ? Severity::good : Severity::info,
                         say("The memory and the worker for card {card} are on NUMA node {node}.",
                             {number, {"node", *node_}}),
                         own_node_ ? say("The card is on node {node}.", {{"node", *own_node_}})
                                   : say("Sysfs gives no node for the card.")));
  } catch (const Unavailable& why) {
    context.send(finding(Severity::not_checked,
                         say("The memory for card {card} was not put on a chosen NUMA node, so it "
                             "lies where the system put it.",
                             {number}),
                         why.text(),
                         say("On a host with several processors, try each --numa-node, or start "
                             "this under numactl.")));
  }
}

}  // namespace warpscope::experiments::bandwidth
