#pragma once

#include "engine/experiments/norm_map/operands.hpp"
#include "engine/spamm/cpu_product.hpp"

namespace warpscope::experiments::norm_map {

// One way to form C on one device, from operands that it has already stored there.
class Multiplier {
 public:
  virtual ~Multiplier() = default;
  virtual void poison() = 0;
  // Returns the milliseconds of the whole call. A dense product ignores τ.
  virtual double multiply(double tau, const std::stop_token& stop) = 0;
  // Of the last call, and valid until the next.
  virtual matrix::RowSource product(const std::stop_token& stop) = 0;
};

class SkippingMultiplier : public Multiplier {
 public:
  virtual spamm::Decisions decisions() = 0;
};

struct Multipliers {
  std::unique_ptr<SkippingMultiplier> skipping;
  std::unique_ptr<Multiplier> dense;
  Text dense_note;  // which library it is, or why there is none
};

inline Text dense_was_skipped(const char* why) {
  return say("The dense product was not timed. {why}", {{"why", why}});
}

using MultiplierFactory = Multipliers (*)(Context&, const Operands&);

// The experiment itself, which is the same on every device.
void study(Context& context, MultiplierFactory make_multipliers);

}  // namespace warpscope::experiments::norm_map
