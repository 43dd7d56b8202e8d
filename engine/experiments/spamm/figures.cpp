#include "engine/experiments/spamm/figures.hpp"

namespace warpscope::experiments::spamm {
namespace {

bool is_absolute(const Stages& stages) { return stages.reference && stages.reference->norm() == 0; }

// The saving is counted among the non-empty products, since empty ones are skipped at any τ.
std::vector<Argument> saving_of(const Stages& stages, const Outcome& outcome) {
  const auto nonzero = static_cast<double>(stages.operands.nonzero_products);
  const double skipped = nonzero - static_cast<double>(outcome.kept_products);
  // Rounding must not turn "nearly all" into 100%.
  const double share = std::min(100 * skipped / nonzero, outcome.kept_products > 0 ? 99.9 : 100);
  return {{"share", share, "%"}, {"nonzero", nonzero}};
}

Text sentence_for(const Stages& stages, const Outcome& outcome) {
  if (stages.operands.nonzero_products == 0)
    return say("Every tile product is empty, so there is nothing for τ to skip.");
  auto values = saving_of(stages, outcome);
  if (!outcome.error || !outcome.time || is_absolute(stages)) {
    return say("τ skips {share} of the {nonzero} non-empty tile products.", values);
  }
  values.emplace_back("error", *outcome.error);
  if (!outcome.dense_time) {
    return say(
        "τ skips {share} of the {nonzero} non-empty tile products, at a relative error of "
        "{error}.",
        values);
  }
  values.emplace_back("speed", outcome.dense_time->median / outcome.time->median, "×");
  if (outcome.dense_time->median < outcome.time->median) {
    return say(
        "τ skips {share} of the {nonzero} non-empty tile products, but dense is faster here: SpAMM "
        "has {speed} its speed, at a relative error of {error}.",
        values);
  }
  return say(
      "τ skips {share} of the {nonzero} non-empty tile products: {speed} the speed of the "
      "dense product, at a relative error of {error}.",
      values);
}

void send_counts(Context& context, const Stages& stages, std::int64_t kept) {
  const auto& operands = stages.operands;
  const double total = operands.norms.total_products();
  context.send(Metric{.id = "kept_products",
                      .label = say("Tile products kept"),
                      .value = static_cast<double>(kept),
                      .headline = 1,
                      .shown = say("{kept} of {total}", {{"kept", kept}, {"total", total}})});
  context.send(Metric{"nonzero_products", say("Non-empty tile products"),
                      static_cast<double>(operands.nonzero_products)});
  context.send(Metric{"total_products", say("All tile products"), total});
  context.send(Metric{.id = "tau",
                      .label = say("Threshold τ"),
                      .value = stages.tau,
                      .shown = verbatim(to_string(Value(stages.tau)))});
  context.send(Metric{"norm_a", say("Norm of A"), operands.norm_a});
  if (!stages.before) return;
  context.send(Metric{"kept_products_before", say("Kept before reordering"),
                      static_cast<double>(stages.before->count_kept(stages.tau))});
}

void send_errors(Context& context, const Stages& stages, const Outcome& outcome) {
  Metric error{
      .id = "relative_error",
      .label = is_absolute(stages) ? say("Absolute error, as AB = 0") : say("Relative error"),
      .value = outcome.error,
      .lower_is_better = true,
      .headline = 2};
  if (stages.reference && stages.reference->is_estimate()) error.origin = Origin::estimated;
  context.send(error);
  error.id = "error_bound";
  error.label = say("Error bound");
  error.value = outcome.bound;
  error.headline = 3;
  context.send(error);
  context.send(Metric{.id = "skipping_error",
                      .label = say("Error from skipping"),
                      .value = outcome.skipping_error,
                      .lower_is_better = true,
                      .origin = error.origin});
  context.send(Metric{.id = "rounding_error",
                      .label = say("Error from rounding"),
                      .value = outcome.rounding_error,
                      .lower_is_better = true,
                      .origin = error.origin});
}

void send_times(Context& context, const Outcome& outcome) {
  const bool time_is_headline = outcome.time && !outcome.dense_time;
  Metric speedup{.id = "speedup",
                 .label = say("Speed-up over dense"),
                 .unit = "×",
                 .lower_is_better = false,
                 .headline = time_is_headline ? 0 : 4};
  if (outcome.time) {
    context.send(outcome.time->as_metric("time_ms", say("SpAMM, whole call"), "ms",
                                         time_is_headline ? 4 : 0));
  }
  if (outcome.time && outcome.dense_time) {
    context.send(outcome.dense_time->as_metric("dense_ms", say("Dense product"), "ms"));
    speedup.value = outcome.dense_time->median / outcome.time->median;
  }
  context.send(speedup);
  // The extra millisecond allows for short calls, whose times vary even on a quiet machine.
  const auto scatters = [](const std::optional<Samples>& times) {
    return times && times->spread.high > 2 * times->spread.low + 1;
  };
  if (scatters(outcome.time) || scatters(outcome.dense_time))
    context.note(Note::Kind::warning, say("The timings vary widely, so do not trust the speed-up "
                                          "or the advice. Is something else running?"));
}

void send_stage_times(Context& context, const Stages& stages, const Outcome& outcome) {
  if (outcome.stage_times.empty()) return;
  context.send(outcome.stage_times[0].as_metric("norms_ms", say("Norm maps"), "ms"));
  context.send(
      outcome.stage_times[1].as_metric("planning_ms", say("Planning and repacking"), "ms"));
  context.send(outcome.stage_times[2].as_metric("product_ms", say("Kept products"), "ms"));
  // Matrices that fit the cache would give the cache's speed.
  const double bytes =
      stages.operands.bytes_of(*stages.operands.a) + stages.operands.bytes_of(*stages.operands.b);
  if (context.gpus().empty() || bytes < 4 * context.gpu().l2_bytes) return;
  context.send(outcome.stage_times[0].as_bandwidth(bytes).as_metric(
      "norms_gbps", say("Read bandwidth of the norm maps"), "GB/s"));
}

}  // namespace

void send_advice(Context& context, const Stages& stages, const Outcome& outcome,
                 const Candidate& best) {
  const auto tau = to_string(Value(best.tau));
  context.send(Metric{"best_tile", say("Fastest tile"), best.tile});
  context.send(Metric{.id = "best_tau",
                      .label = say("τ for the fastest tile"),
                      .value = best.tau,
                      .shown = verbatim(tau)});
  context.send(best.time.as_metric("best_ms", say("Time with the fastest tile"), "ms"));
  auto values = saving_of(stages, outcome);
  values.insert(values.end(), {{"tile", best.tile},
                               {"precision", matrix::name_of(best.precision)},
                               {"tau", tau},
                               {"error", best.error}});
  if (!best.dense_time) {
    values.emplace_back("time", best.time.median, "ms");
    return context.send(
        headline(say("τ skips {share} of the {nonzero} non-empty tile products. Use tile {tile}, "
                     "{precision} and τ = {tau}: {time}, at a relative error of {error}.",
                     values)));
  }
  const double speed = best.dense_time->median / best.time.median;
  values.emplace_back("speed", speed, "×");
  context.send(
      headline(speed > 1 ? say("τ skips {share} of the {nonzero} non-empty tile products. Use tile "
                               "{tile}, {precision} and τ = {tau}: {speed} the speed of the dense "
                               "product, at a relative error of {error}.",
                               values)
                         : say("τ skips {share} of the {nonzero} non-empty tile products, but "
                               "dense is faster here: at best, with tile {tile} and {precision}, "
                               "SpAMM has {speed} its speed, at a relative error of {error}.",
                               values)));
}

void send_figures(Context& context, const Stages& stages, const Outcome& outcome) {
  send_counts(context, stages, outcome.kept_products);
  send_errors(context, stages, outcome);
  send_times(context, outcome);
  send_stage_times(context, stages, outcome);
  context.send(headline(sentence_for(stages, outcome)));
}

}  // namespace warpscope::experiments::spamm
