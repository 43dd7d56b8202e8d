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
  // Times one direction while copies also run in the opposite direction.
  virtual Variant copy_both_ways(int from) = 0;
  // The reading kernel runs on the GPU that receives, and the writing kernel on the one that sends.
  virtual Variant kernel_read(int from) = 0;
  virtual Variant kernel_write(int from) = 0;
  // Copies back and forth. The time returned is that of one copy.
  virtual Variant ping_pong(bool by_memcpy_peer, int copies) = 0;
  // A kernel on each GPU doubles the other's data, so the host must get back four times what it
  // sent.
  virtual bool doubling_is_right() = 0;
};

using PairLinkFactory = std::function<std::unique_ptr<PairLink>(Context&, std::size_t bytes)>;

// The id of one result in a pair's run: the test's name and the side, such as "direct_0". It is the
// id of a metric or, if the data was wrong, of a note. Copies also add a series with that id to the
// chart "pair".
inline std::string part_id(std::string_view name, int from) {
  return std::string(name) + "_" + std::to_string(from);
}

// Runs in the child process.
void test_pair(Context& context, const PairLinkFactory& make_link);

}  // namespace warpscope::experiments::peer
