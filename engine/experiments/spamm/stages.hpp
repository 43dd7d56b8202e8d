#pragma once

#include <map>

#include "engine/experiments/spamm/multiplier.hpp"
#include "engine/matrix/reference.hpp"
#include "engine/measure/sampling.hpp"

namespace warpscope::experiments::spamm {

// What is known of the operands against τ. It grows from run to run.
struct Curves {
  std::vector<double> taus;  // rising, over the range in which τ changes anything
  std::vector<Point> work;
  std::vector<Point> work_before;  // before reordering
  std::vector<Point> bound;
  std::vector<Point> error;
  std::map<std::int64_t, Samples> times;  // by the number of products kept
  std::vector<Point> speedup;             // against the percentage kept
};

// The costly stages, kept while the operands stay the same. Later ones refer to earlier ones.
struct Stages {
  Values key;
  Values device_key;          // what else the multipliers depend on
  std::vector<Note> remarks;  // on how the files were read
  Operands operands;
  std::optional<matrix::NormMaps> before;  // before reordering
  Curves curves;
  std::optional<matrix::Reference> reference;
  std::optional<matrix::CsrWork> csr_work;
  Multipliers multipliers;
  // Of the charts that were last drawn.
  double tau = 0;
  std::optional<matrix::NormMap> errors;

  bool has_absolute_errors() const { return reference && reference->norm() == 0; }
};

// Loads the run's operands unless they are in the cache, and finds its τ.
Stages& prepare_stages(Context& context);
// Whether AB is computed in full. If not, ‖AB‖ and the errors are estimated.
bool forms_exact_product(const Context& context, const Stages& stages);
const matrix::Reference& prepare_reference(Context& context, Stages& stages);
// The stages behind the charts on show. They are made again if another experiment has run since.
const Stages& last_stages(Context& context);

}  // namespace warpscope::experiments::spamm
