#pragma once

#include "engine/experiments/spamm/operands.hpp"
#include "engine/matrix/csr.hpp"
#include "engine/spamm/cpu_product.hpp"

namespace warpscope::experiments::spamm {

class Trials;
struct Outcome;

// One implementation of the product on one device, from operands that it has already stored there.
class Multiplier {
 public:
  virtual ~Multiplier() = default;
  // Fills C with NaN, so that a stale result cannot pass the check.
  virtual void poison() = 0;
  // Returns the milliseconds of the whole call. A dense or CSR product ignores τ.
  virtual double multiply(double tau, const std::stop_token& stop) = 0;
  // Of the last call, and valid until the next.
  virtual matrix::RowSource product(const std::stop_token& stop) = 0;
  // Of A, B and C, if they are on a GPU.
  virtual double gpu_bytes() const { return 0; }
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
  // Makes the CSR product, and notes which library it is. Throws Unavailable and OutOfMemory.
  std::unique_ptr<Multiplier> (*make_sparse)(Context&, const Operands&,
                                             const matrix::CsrWork&) = nullptr;
  // Measures and draws what only this device has.
  std::function<void(const Trials&, const Outcome& timed)> draw_more;
};

inline Text dense_was_skipped(const Text& why) {
  return say("The dense product was not timed. {why}", {{"why", why}});
}

using MultiplierFactory = Multipliers (*)(Context&, const Operands&, bool with_dense);

// The experiment itself, which is the same on every device.
void study(Context& context, MultiplierFactory make_multipliers);

}  // namespace warpscope::experiments::spamm
