#pragma once

#include "engine/core/sampling.hpp"
#include "engine/experiments/norm_map/stages.hpp"

namespace warpscope::experiments::norm_map {

// What is known so far of the product at one τ.
struct Outcome {
  std::int64_t kept_products = 0;
  std::optional<double> bound;
  std::optional<double> error;
  std::optional<Samples> time;
  std::optional<Samples> dense_time;
  std::vector<Samples> stage_times;  // norms, planning and product, where they are known
};

// The metrics and the sentence. Those that are not known yet are announced.
void send_figures(Context& context, const Stages& stages, const Outcome& outcome);

}  // namespace warpscope::experiments::norm_map
