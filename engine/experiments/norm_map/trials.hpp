#pragma once

#include "engine/experiments/norm_map/figures.hpp"

namespace warpscope::experiments::norm_map {

// Turns multipliers into variants that the sampling loop can check and time.
class Trials {
 public:
  Trials(Context& context, Stages& stages, const matrix::Reference& reference)
      : context_(context), stages_(stages), reference_(reference) {}

  Context& context() const { return context_; }
  Stages& stages() const { return stages_; }

  // Its check allows for the rounding of `precision`.
  Variant of(std::string name, SkippingMultiplier& multiplier, double tau,
             spamm::Precision precision) const;
  // The device's best. Checking it also fills in the outcome's count and error.
  Variant skipping(double tau, Outcome* outcome = nullptr) const;
  Variant dense() const;

 private:
  bool is_product(const matrix::NormMaps& norms, double tau, const matrix::RowSource& c,
                  spamm::Precision precision) const;
  Variant checked(std::string name, SkippingMultiplier& multiplier, double tau,
                  spamm::Precision precision, Outcome* outcome) const;

  Context& context_;
  Stages& stages_;
  const matrix::Reference& reference_;
};

}  // namespace warpscope::experiments::norm_map
