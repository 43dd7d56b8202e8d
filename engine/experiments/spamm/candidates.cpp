#include "engine/experiments/spamm/candidates.hpp"

#include "engine/base/errors.hpp"
#include "engine/base/numbers.hpp"

namespace warpscope::experiments::spamm {

Candidate own_settings(const Stages& stages, const Outcome& outcome, const Samples& time) {
  const auto& operands = stages.operands;
  return {operands.a->shape.tile,
          operands.precision,
          stages.tau,
          100 * static_cast<double>(outcome.kept_products) / operands.norms.total_products(),
          outcome.error.value_or(0),
          time,
          outcome.dense_time};
}

std::optional<Candidate> try_candidate(const Trials& trials, MultiplierFactory make_multipliers,
                                       const Attempt& attempt) try {
  auto& context = trials.context();
  const auto& reference = trials.reference();
  const Originals& originals = trials.stages().operands;
  // Large tiles of a sparse matrix are mostly zeros, and would only cost memory.
  const auto tiles = std::max(originals.a->stored_tiles(), originals.b->stored_tiles());
  const auto bytes = static_cast<double>(tiles * originals.a->shape.tile_area() * sizeof(double));
  Stages stages{.operands = make_operands(context, originals, attempt.tile, attempt.precision,
                                          1.5 * bytes + 128 * mib)};
  choose_subnormals(context, stages.operands, reference.norm());
  const auto& norms = stages.operands.norms;
  const double tau = norms.tau_within(reference.absolute(attempt.bound), context.stop_token());
  Candidate candidate{attempt.tile, attempt.precision, std::min(tau, attempt.highest_tau)};
  const auto kept = static_cast<double>(norms.count_kept(candidate.tau));
  if (kept * std::pow(attempt.tile, 3) > attempt.most_work) return std::nullopt;
  candidate.percent_kept = 100 * kept / norms.total_products();
  stages.multipliers =
      make_multipliers(context, stages.operands, attempt.timing == Attempt::Timing::with_dense);
  const Trials own(context, stages, reference);
  std::vector variants{own.skipping(candidate.tau, candidate.error)};
  if (attempt.timing == Attempt::Timing::none) {
    verify(context, variants.front());
    return candidate;
  }
  if (stages.multipliers.dense) variants.push_back(own.dense());
  const auto stage =
      say("Trying tile {tile} in {precision}",
          {{"tile", attempt.tile}, {"precision", matrix::name_of(attempt.precision)}});
  const auto times =
      measure(context, variants,
              {.seconds = 0.15, .progress_from = 0.6, .progress_to = 0.6, .stage = stage});
  candidate.time = times.front();
  if (stages.multipliers.dense) candidate.dense_time = times.back();
  return candidate;
} catch (const BadInput&) {
  return std::nullopt;
}

double affordable_work(const Operands& operands, const Outcome& timed) {
  const double work =
      std::max(1.0, static_cast<double>(timed.kept_products)) * std::pow(operands.a->shape.tile, 3);
  return work * std::max(2.0, timed.time ? 3e3 / timed.time->median : 0);
}

}  // namespace warpscope::experiments::spamm
