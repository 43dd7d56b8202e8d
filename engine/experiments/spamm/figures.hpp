#pragma once

#include "engine/experiments/spamm/stages.hpp"
#include "engine/measure/sampling.hpp"

namespace warpscope::experiments::spamm {

// What is known so far of the product at one τ.
struct Outcome {
  std::int64_t kept_products = 0;
  std::optional<double> bound;
  std::optional<double> error;
  std::optional<double> skipping_error;
  std::optional<double> rounding_error;
  std::optional<Samples> time;
  std::optional<Samples> dense_time;
  std::vector<Samples> stage_times;  // norms, planning and product, where they are known
};

// A tile, a precision and a τ that have been checked and timed.
struct Candidate {
  int tile = 0;
  warpscope::spamm::Precision precision = warpscope::spamm::Precision::fp32;
  double tau = 0;
  double percent_kept = 0;
  double error = 0;
  Samples time;
  std::optional<Samples> dense_time;  // at that precision
};

// Replaces the headline with a recommendation.
void send_advice(Context& context, const Stages& stages, const Outcome& outcome,
                 const Candidate& best);

// Sends the metrics and the headline. Metrics that are not known yet go as placeholders.
void send_figures(Context& context, const Stages& stages, const Outcome& outcome);

}  // namespace warpscope::experiments::spamm
