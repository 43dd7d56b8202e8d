#pragma once

#include "engine/experiments/spamm/figures.hpp"

namespace warpscope::experiments::spamm {

// Turns multipliers into variants that the sampling loop can check and time.
class Trials {
 public:
  Trials(Context& context, Stages& stages, const matrix::Reference& reference)
      : context_(context), stages_(stages), reference_(reference) {}

  Context& context() const { return context_; }
  Stages& stages() const { return stages_; }
  const matrix::Reference& reference() const { return reference_; }

  // Its check allows for the rounding of `precision`.
  Variant of(std::string name, SkippingMultiplier& multiplier, double tau,
             warpscope::spamm::Precision precision) const;
  // Receives a product that has passed its check, and the norms that decided what it kept.
  using Inspector = std::function<void(const matrix::RowSource& c, const matrix::NormMaps& norms)>;

  // The library's own SpAMM call on this device.
  Variant skipping(double tau, Inspector inspect = {}) const;
  // Checking it also finds its relative error.
  Variant skipping(double tau, double& error) const;
  Variant dense() const;
  Variant sparse(Multiplier& multiplier) const;

 private:
  bool is_product(const matrix::NormMaps& norms, double tau, const matrix::RowSource& c,
                  const matrix::Rounding& rounding) const;
  Variant unskipped(std::string name, Multiplier& multiplier,
                    const matrix::Rounding& rounding) const;
  Variant checked(std::string name, SkippingMultiplier& multiplier, double tau,
                  warpscope::spamm::Precision precision, Inspector inspect) const;

  Context& context_;
  Stages& stages_;
  const matrix::Reference& reference_;
};

}  // namespace warpscope::experiments::spamm
