#include "engine/experiments/spamm/large_error.hpp"

#include <cfloat>

#include "engine/base/errors.hpp"
#include "engine/base/numbers.hpp"
#include "engine/experiments/spamm/candidates.hpp"

namespace warpscope::experiments::spamm {
namespace {

using warpscope::spamm::Precision;

std::vector<Precision> wider_than(Precision precision) {
  if (precision == Precision::fp64) return {};
  if (precision == Precision::fp32) return {Precision::fp64};
  return {Precision::fp32, Precision::fp64};
}

// Whether tiles of A and B meet, but even their largest product is too small for a double.
bool reference_underflows(const Trials& trials) {
  if (trials.reference().norm() >= DBL_MIN) return false;
  const auto& operands = trials.stages().operands;
  const auto& stop = trials.context().stop_token();
  const matrix::NormMaps norms{matrix::norm_map_of(matrix::rows_of(*operands.a), stop),
                               matrix::norm_map_of(matrix::rows_of(*operands.b), stop)};
  return norms.count_kept(-1) > 0 && norms.product_range().second < DBL_MIN;
}

LargeError::Cause cause_of(const Trials& trials, const Outcome& timed, double limit) {
  using Cause = LargeError::Cause;
  const auto& context = trials.context();
  if (timed.rounding_error > limit) return Cause::precision;
  // The window sends every setting, so a τ that equals the default was not chosen either.
  if (!context.has("keep") && (!context.has("tau") || context.number("tau") == default_tau))
    return Cause::unchosen_tau;
  return context.has("matrix") && context.word("matrix") == "algebraic" ? Cause::benchmark
                                                                        : Cause::chosen_tau;
}

double checked_error_at(const Trials& trials, double tau) try {
  double error = 0;
  verify(trials.context(), trials.skipping(tau, error));
  return error;
} catch (const BadInput&) {  // the products that were skipped overflow
  return HUGE_VAL;
}

// A lower τ is tried first. It can bring underflow to light, which only a wider precision cures.
Text find_remedy(const Trials& trials, const Outcome& timed, const LargeError& large,
                 MultiplierFactory make_multipliers) {
  auto& context = trials.context();
  const auto& stages = trials.stages();
  const auto& operands = stages.operands;
  context.progress(0.5, say("Looking for a sound product"));
  // With no --max-error the offer stays far below the limit, as few would settle for 1%.
  const double bound =
      context.has("max-error") ? large.limit - timed.rounding_error.value_or(0) : 1e-4;
  Attempt attempt{.tile = operands.a->shape.tile,
                  .bound = bound,
                  .most_work = std::max(3e10, affordable_work(operands, timed)),
                  .highest_tau = stages.tau};
  if (large.cause != LargeError::Cause::precision) {
    const double tau =
        operands.norms.tau_within(trials.reference().absolute(bound), context.stop_token());
    const auto kept = static_cast<double>(operands.norms.count_kept(tau));
    if (kept * std::pow(attempt.tile, 3) > attempt.most_work) {
      return say(
          "For a sound product use τ = {tau}, which keeps the error from skipping within {bound}.",
          {{"tau", format_exact(tau)}, {"bound", bound}});
    }
    if (const double error = checked_error_at(trials, tau); error <= large.limit) {
      return say("For a sound product use τ = {tau}, which gives an error of {error}.",
                 {{"tau", format_exact(tau)}, {"error", error}});
    }
  }
  for (const auto wider : wider_than(operands.precision)) {
    attempt.precision = wider;
    const auto tried = try_candidate(trials, make_multipliers, attempt);
    if (!tried && wider == Precision::fp64)
      return say("Try fp64 with a small --max-error. It was too large to check beside this run.");
    if (!tried || tried->error > large.limit) continue;
    return say("For a sound product use {precision} and τ = {tau}, which give an error of {error}.",
               {{"precision", matrix::name_of(wider)},
                {"tau", format_exact(tried->tau)},
                {"error", tried->error}});
  }
  return say("Try scaling the matrices so that their largest entries are near 1.");
}

}  // namespace

double error_limit(const Context& context) {
  return context.has("max-error") ? context.number("max-error") : 0.01;
}

void require_max_error(const Trials& trials, const Outcome& outcome,
                       MultiplierFactory make_multipliers) {
  const auto& operands = trials.stages().operands;
  const double accepted = error_limit(trials.context());
  const double rounding = outcome.rounding_error.value_or(0);
  if (rounding <= accepted) return;

  Text of_precision = say("No wider precision meets it.");
  for (const auto wider : wider_than(operands.precision)) {
    const std::vector<Argument> name{{"wider", matrix::name_of(wider)}};
    const auto tried =
        try_candidate(trials, make_multipliers, {operands.a->shape.tile, wider, accepted});
    if (!tried) {
      of_precision = say("There was no room to try {wider}.", name);
    } else if (tried->error <= accepted) {
      of_precision = say("Use --precision {wider}.", name);
      break;
    }
  }
  // A product of zeros has an error of 1, so accepting that much is no way out.
  const double reachable = round_to_digits(2 * rounding, 1);
  const auto other_way =
      reachable < 1
          ? say("To stay with {precision}, use --max-error {reachable}.",
                {{"precision", matrix::name_of(operands.precision)},
                 {"reachable", format_exact(reachable)}})
          : say("Scaling the matrices so that their largest entries are near 1 may help.");
  throw BadInput(
      say("{precision} cannot meet a max-error of {accepted}: its rounding alone gives {rounding}. "
          "{of_precision} {other_way}",
          {{"precision", matrix::name_of(operands.precision)},
           {"accepted", format_exact(accepted)},
           {"rounding", rounding},
           {"of_precision", of_precision},
           {"other_way", other_way}}));
}

std::optional<LargeError> find_large_error(const Trials& trials, const Outcome& timed,
                                           MultiplierFactory make_multipliers) {
  auto& context = trials.context();
  const double limit = error_limit(context);
  if (reference_underflows(trials)) {
    context.doubt_answer(say("The product is not verified, as the float64 reference underflows."));
    return LargeError{LargeError::Cause::beyond_fp64, limit};
  }
  // The τ for --max-error spends the whole limit, and an estimate is good to about a tenth.
  const double slack = context.has("max-error") && trials.reference().is_estimate() ? 1.1 : 1;
  const double error = timed.error.value_or(0);
  if (error <= slack * limit || trials.stages().has_absolute_errors()) return std::nullopt;

  LargeError large{cause_of(trials, timed, limit), limit};
  large.remedy = find_remedy(trials, timed, large, make_multipliers);
  const auto warning =
      say("Do not use this product: its relative error of {error} is above the limit of {limit}.",
          {{"error", error}, {"limit", format_exact(limit)}});
  if (large.was_asked_for()) {
    context.note(Note::Kind::warning, warning);
  } else {
    context.doubt_answer(warning);
  }
  return large;
}

}  // namespace warpscope::experiments::spamm
