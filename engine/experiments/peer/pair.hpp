#pragma once

#include "engine/measure/sampling.hpp"

// The test of one pair. The CUDA calls are behind PairLink, which tests replace.
namespace warpscope::experiments::peer {

// The two GPUs of a run are sides 0 and 1, and each variant moves data away from side `from`.
class PairLink {
 public:
  virtual ~PairLink() = default;
  // Turns peer access on, in each direction that has it. Until then copies are staged.
  virtual void enable_access() = 0;
  virtual Variant copy(int from, std::size_t bytes) = 0;
  // While copies run the other way too.
  virtual Variant copy_both_ways(int from) = 0;
  // By a kernel on the GPU that receives, and on the one that sends.
  virtual Variant kernel_read(int from) = 0;
  virtual Variant kernel_write(int from) = 0;
  // Its time is that of one of the copies.
  virtual Variant ping_pong(bool by_memcpy_peer, int copies) = 0;
  // A kernel on each GPU doubles what is on the other, and the host finds four times what it sent.
  virtual bool doubling_is_right() = 0;
};

using PairLinkFactory = std::function<std::unique_ptr<PairLink>(Context&, std::size_t bytes)>;

// What a pair's run holds for each side: a metric with this name and the side, as "direct_0". Wrong
// data gives a note of that id in place of the metric. Copies also give a series of the chart
// "pair".
inline std::string part_id(std::string_view name, int from) {
  return std::string(name) + "_" + std::to_string(from);
}

// Runs in the child process.
void test_pair(Context& context, const PairLinkFactory& make_link);

}  // namespace warpscope::experiments::peer
