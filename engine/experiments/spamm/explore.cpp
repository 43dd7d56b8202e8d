#include "engine/experiments/spamm/explore.hpp"

#include "engine/experiments/spamm/charts.hpp"
#include "engine/experiments/spamm/speed_charts.hpp"

namespace warpscope::experiments::spamm {
namespace {

constexpr double seconds_for_errors = 1.5;

// Estimated from the call that was timed. The norms cost about as much as one product for each tile
// of C.
double expected_seconds(const Operands& operands, const Outcome& timed, double tau) {
  const auto c = operands.shape_of_c();
  const double fixed = 1.0 * c.tile_rows() * c.tile_columns();
  const double ratio = (static_cast<double>(operands.norms.count_kept(tau)) + fixed) /
                       (static_cast<double>(timed.kept_products) + fixed);
  return timed.time ? ratio * timed.time->median / 1e3 : 0;
}

// Widely spaced thresholds come first, and those between them follow while there is time.
void extend_error_curve(const Trials& trials, const Outcome& timed) {
  auto& stages = trials.stages();
  const auto& taus = stages.curves.taus;
  auto& errors = stages.curves.error;
  const Stopwatch clock;
  for (const std::size_t step : {28, 12, 44, 4, 20, 36, 52, 0, 60, 8, 16, 24, 32, 40, 48, 56}) {
    if (step >= taus.size() || clock.seconds() > seconds_for_errors) return;
    const auto place = std::ranges::lower_bound(errors, taus[step], {}, &Point::x);
    const bool is_known = place != errors.end() && place->x == taus[step];
    if (is_known || expected_seconds(stages.operands, timed, taus[step]) > 2 * seconds_for_errors)
      continue;
    trials.context().progress(0.7 + 0.1 * clock.seconds() / seconds_for_errors,
                              say("Trying other thresholds"));
    double error = 0;
    verify(trials.context(), trials.skipping(taus[step], error));
    errors.insert(place, {taus[step], error});
    trials.context().send(error_chart(stages));
  }
}

void measure_speedups(const Trials& trials, const Outcome& timed) {
  auto& stages = trials.stages();
  const auto& norms = stages.operands.norms;
  if (!stages.curves.speedup.empty() || stages.operands.nonzero_products == 0) return;
  // With no dense product to beat, the baseline is the call that skips only empty tiles.
  const bool is_over_dense = timed.dense_time.has_value();
  const double all = is_over_dense ? norms.total_products()
                                   : static_cast<double>(stages.operands.nonzero_products);
  const double longest_call = is_over_dense ? 0.3 : 1;  // seconds
  if (!is_over_dense && expected_seconds(stages.operands, timed, 0) > longest_call) return;
  std::vector<Variant> variants;
  std::vector<double> shares;
  for (const double wanted : {0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0}) {
    const double tau = wanted == 1 ? 0 : norms.tau_keeping(wanted * all / norms.total_products());
    const double share = static_cast<double>(norms.count_kept(tau)) / all;
    if (share == 0 || std::ranges::count(shares, share) > 0 ||
        expected_seconds(stages.operands, timed, tau) > longest_call)
      continue;
    shares.push_back(share);
    variants.push_back(trials.skipping(tau));
  }
  // A slow dense product is not timed over again.
  const bool is_slow = timed.dense_time && timed.dense_time->median / 1e3 > longest_call;
  if (is_over_dense && !is_slow) variants.push_back(trials.dense());
  const auto times = measure(trials.context(), variants,
                             {.seconds = 0.5,
                              .progress_from = 0.8,
                              .progress_to = 0.85,
                              .stage = say("Timing other thresholds")});
  const double baseline = (is_slow ? *timed.dense_time : times.back()).median;
  for (std::size_t index = 0; index < shares.size(); ++index) {
    auto ratios = times[index].values;
    for (double& ratio : ratios) ratio = baseline / ratio;
    stages.curves.speedup.push_back(summarise(ratios).at(100 * shares[index]));
  }
  trials.context().send(speedup_chart(stages));
}

}  // namespace

void explore_thresholds(const Trials& trials, const Outcome& timed) {
  extend_error_curve(trials, timed);
  measure_speedups(trials, timed);
}

}  // namespace warpscope::experiments::spamm
