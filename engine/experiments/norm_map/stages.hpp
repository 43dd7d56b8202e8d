#pragma once

#include "engine/experiments/norm_map/multiplier.hpp"
#include "engine/matrix/reference.hpp"

namespace warpscope::experiments::norm_map {

// What is known of the operands against τ. It grows from run to run.
struct Curves {
  std::vector<double> taus;  // rising, over the range in which τ changes anything
  std::vector<Point> work;
  std::vector<Point> bound;
  std::vector<Point> error;
  std::vector<Point> speedup;  // against the percentage kept
};

// The costly stages, kept while the operands stay the same. Later ones refer to earlier ones.
struct Stages {
  Values key;
  Operands operands;
  Curves curves;
  std::optional<matrix::Reference> reference;
  Multipliers multipliers;
  double tau = 0;  // of the picture that was last drawn
};

// Loads the run's operands unless they are in the cache, and finds its τ.
Stages& prepare_stages(Context& context);
// Those of the last picture, which are made again if another experiment has run since.
const Stages& last_stages(Context& context);

}  // namespace warpscope::experiments::norm_map
