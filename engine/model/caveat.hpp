#pragma once

#include <cstdint>

#include "engine/base/text.hpp"

namespace warpscope {

// A reason to trust a measured number less. It goes with the number wherever that is shown.
enum class Caveat : std::uint8_t {
  unsteady,        // sampling ended before the median was known well enough
  gate_timed_out,  // the GPU started before all the work was queued
  throttled,       // the GPU had lowered its clocks
  cached           // the data may have come from the L2 cache
};

// In the order of the enumeration, each at most once.
using Caveats = std::vector<Caveat>;

// Those of a number that is computed from two others.
Caveats merged(Caveats one, const Caveats& other);

// In a word or two each, as "unsteady, throttled".
Text names_of(const Caveats& caveats);
// What it means for the number, and what to do about it.
Text explanation_of(Caveat caveat);

}  // namespace warpscope
