#pragma once

#include "engine/experiments/spamm/trials.hpp"

// Runs the same product with another tile or precision.
namespace warpscope::experiments::spamm {

// The run itself, whose call took this time.
Candidate own_settings(const Stages& stages, const Outcome& outcome, const Samples& time);

struct Attempt {
  enum class Timing : std::uint8_t { none, alone, with_dense };

  int tile = 0;
  warpscope::spamm::Precision precision = warpscope::spamm::Precision::fp32;
  double bound = 0;  // on the relative error from skipping, which sets τ
  Timing timing = Timing::none;
  double most_work = HUGE_VAL;  // in multiplications
  double highest_tau = HUGE_VAL;
};

// Checks the product, on copies of the matrices that last only as long as this call. Returns
// nothing if they do not fit, if the product overflows, or if it is too much work.
std::optional<Candidate> try_candidate(const Trials& trials, MultiplierFactory make_multipliers,
                                       const Attempt& attempt);

// The multiplications that this device does in about three seconds, judged by the timed call.
double affordable_work(const Operands& operands, const Outcome& timed);

}  // namespace warpscope::experiments::spamm
