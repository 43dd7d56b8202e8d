#pragma once

#include "engine/model/record.hpp"

// Maps and verdicts on pairs of GPUs, whether we measured them or another tool did.
namespace warpscope::health {

// A value, or a label that says why there is none.
struct PairCell {
  std::optional<double> value;
  Text label;
  Caveats caveats;
};

// Indexed by the GPU that sends, and then by the one that receives.
using PairMatrix = std::vector<std::vector<PairCell>>;

inline PairMatrix empty_pairs(std::size_t gpus) { return {gpus, std::vector<PairCell>(gpus)}; }
// The range of the values, leaving out the diagonal.
std::optional<Range> range_of(const PairMatrix& matrix);

// The cells of a map carry no marks, so its caption names their caveats.
Text map_caption(const Text& caption, const Caveats& caveats);

Axis bandwidth_scale();
Axis latency_scale();

// `gpus` holds the device numbers. Maps with the same `scale` have comparable colours if it sets
// both `from` and `to`.
Chart pair_map(std::string id, Text title, Text sheet, const std::vector<int>& gpus,
               const PairMatrix& matrix, Axis scale);
// Sends two maps side by side, on one colour scale from zero.
void send_direct_and_staged(const Emit& emit, const std::string& id, const Text& sheet,
                            const std::vector<int>& gpus, const Text& direct_title,
                            const PairMatrix& direct, const Text& staged_title,
                            const PairMatrix& staged, Axis scale);

Text peer_remedy();

// A warning if direct copies are clearly slower than staged ones. `settings` is added to its
// evidence.
std::optional<Note> judge_direct_speed(int from, int to, double direct_gbps, double staged_gbps,
                                       const Text& settings);

// One finding for all the pairs that have no peer access, listed as in "0→1, 1→0".
Note no_access_finding(const std::string& pairs, bool on_geforce);
// Adds one such pair to the list.
void list_pair(std::string& pairs, int from, int to);

}  // namespace warpscope::health
