#pragma once

#include "engine/experiments/spamm/operands.hpp"
#include "engine/spamm/cpu_product.hpp"

namespace warpscope::experiments::spamm {

class Trials;

// One implementation of the product on one device, from operands that it has already stored there.
class Multiplier {
 public:
  virtual ~Multiplier() = default;
  // Fills C with NaN, so that a stale result cannot pass the check.
  virtual void poison() = 0;
  // Returns the milliseconds of the whole call. A dense product ignores τ.
  virtual double multiply(double tau, const std::stop_token& stop) = 0;
  // Of the last call, and valid until the next.
  virtual matrix::RowSource product(const std::stop_token& stop) = 0;
};

class SkippingMultiplier : public Multiplier {
 public:
  // Both are of the last call. A call that is spread over several GPUs has no stages.
  virtual warpscope::spamm::Decisions decisions() = 0;
  virtual std::optional<warpscope::spamm::StageTimes> stage_times() const { return std::nullopt; }
};

struct Multipliers {
  std::unique_ptr<SkippingMultiplier> skipping;
  std::unique_ptr<Multiplier> dense;
  Text dense_note;  // which library it is, or why there is none
  // Measures and draws what only this device has.
  std::function<void(const Trials&, double tau)> draw_more;
};

inline Text dense_was_skipped(const Text& why) {
  return say("The dense product was not timed. {why}", {{"why", why}});
}

using MultiplierFactory = Multipliers (*)(Context&, const Operands&, bool with_dense);

// The experiment itself, which is the same on every device.
void study(Context& context, MultiplierFactory make_multipliers);

}  // namespace warpscope::experiments::spamm
