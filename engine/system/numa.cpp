#include "engine/system/numa.hpp"

#include <numa.h>
#include <numaif.h>

#include "engine/base/errors.hpp"
#include "engine/base/shared_library.hpp"

namespace warpscope {
namespace {

struct Numa {
  SharedLibrary library{"libnuma.so.1"};
  WARPSCOPE_FUNCTION(available, numa_available);
  WARPSCOPE_FUNCTION(last_node, numa_max_node);
  WARPSCOPE_FUNCTION(node_bytes, numa_node_size64);
  WARPSCOPE_FUNCTION(node_of_processor, numa_node_of_cpu);
  WARPSCOPE_FUNCTION(get_policy, get_mempolicy);
  WARPSCOPE_FUNCTION(set_policy, set_mempolicy);
};

const Numa& numa() {
  static const Numa loaded;
  if (loaded.available() < 0)
    throw Unavailable(say("This system or container does not allow setting a NUMA policy."));
  return loaded;
}

constexpr unsigned long word_bits = 8 * sizeof(unsigned long);

}  // namespace

std::vector<int> NumaPlacement::nodes() {
  std::vector<int> found;
  for (int node = 0; node <= numa().last_node(); ++node) {
    if (numa().node_bytes(node, nullptr) > 0) found.push_back(node);
  }
  return found;
}

NumaPlacement::NumaPlacement(int node) : set_policy_(numa().set_policy) {
  const auto& library = numa();
  sched_getaffinity(0, sizeof old_processors_, &old_processors_);
  cpu_set_t processors{};
  for (int processor = 0; processor < CPU_SETSIZE; ++processor) {
    if (CPU_ISSET(processor, &old_processors_) && library.node_of_processor(processor) == node)
      CPU_SET(processor, &processors);
  }
  if (CPU_COUNT(&processors) == 0)
    throw Unavailable(say("This process is not allowed to run on any CPU of NUMA node {node}.",
                          {{"node", node}}));
  NodeMask wanted{};
  wanted.at(node / word_bits) = 1UL << node % word_bits;
  // Preferred, and not bound: a full node must not get the process killed.
  if (library.get_policy(&old_policy_, old_nodes_.data(), old_nodes_.size() * word_bits, nullptr,
                         0) != 0 ||
      library.set_policy(MPOL_PREFERRED, wanted.data(), wanted.size() * word_bits) != 0) {
    throw Unavailable(say("Memory cannot be placed on NUMA node {node}: {cause}.",
                          {{"node", node}, {"cause", last_system_error()}}));
  }
  sched_setaffinity(0, sizeof processors, &processors);
}

NumaPlacement::~NumaPlacement() {
  sched_setaffinity(0, sizeof old_processors_, &old_processors_);
  set_policy_(old_policy_, old_nodes_.data(), old_nodes_.size() * word_bits);
}

}  // namespace warpscope
