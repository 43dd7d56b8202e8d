#include "engine/experiments/spamm/advice.hpp"

#include "engine/base/numbers.hpp"
#include "engine/experiments/spamm/candidates.hpp"
#include "engine/experiments/spamm/large_error.hpp"
#include "engine/experiments/spamm/speed_charts.hpp"

namespace warpscope::experiments::spamm {
namespace {

using warpscope::spamm::Precision;
constexpr std::array tiles_compared{16, 32, 64, 128};
constexpr double seconds_for_advice = 20;

bool gives_advice(const Context& context) {
  return context.is_on("explore") && context.gpus().size() <= 1;
}

// Cheapest first, without those whose rounding is sure to be too coarse.
std::vector<Precision> cheaper_than(Precision current, bool on_gpu, double accepted) {
  std::vector<Precision> cheaper;
  if (on_gpu && current < Precision::fp16 && accepted > 1e-5) cheaper.push_back(Precision::fp16);
  if (on_gpu && current < Precision::tf32 && accepted > 1e-5) cheaper.push_back(Precision::tf32);
  if (current == Precision::fp64 && accepted > 1e-9) cheaper.push_back(Precision::fp32);
  return cheaper;
}

Chart tiles_chart(const std::vector<Candidate>& candidates, const Outcome& timed) {
  Chart chart{.id = "tiles",
              .kind = Chart::Kind::bars,
              .title = say("Tile sizes at the same error bound"),
              .sheet = say("Tiles"),
              .x = {.label = say("Tile"), .scale = Axis::Scale::categories},
              .y = {.label = say("Whole call"), .unit = "ms"}};
  for (const int tile : tiles_compared)
    chart.x.categories.push_back(say("Tile {tile}", {{"tile", tile}}));
  for (const auto& candidate : candidates) {
    const auto name = matrix::name_of(candidate.precision);
    if (chart.series.empty() || chart.series.back().id != name) {
      chart.series.push_back(
          {name, verbatim(name), chart.series.empty() ? Role::first : Role::second});
      if (candidate.dense_time && !timed.has_false_speedup) {
        chart.x.categories.resize(tiles_compared.size() + 1, say("Dense"));
        chart.series.back().points.push_back(candidate.dense_time->at(tiles_compared.size()));
      }
    }
    const auto place = std::ranges::find(tiles_compared, candidate.tile) - tiles_compared.begin();
    chart.series.back().points.push_back(candidate.time.at(static_cast<double>(place)));
  }
  if (timed.sparse_time && !chart.series.empty()) {
    const auto place = static_cast<double>(chart.x.categories.size());
    chart.x.categories.push_back(say("Sparse (CSR)"));
    chart.series.front().points.push_back(timed.sparse_time->at(place));
    return on_log_scale(std::move(chart));
  }
  return chart;
}

Chart choices_chart(std::vector<Candidate> candidates, bool errors_are_estimates) {
  Chart chart{.id = "choices",
              .kind = Chart::Kind::table,
              .title = say("All candidates, fastest first"),
              .sheet = say("Tiles"),
              .row = 1};
  if (candidates.empty()) return chart;
  std::ranges::sort(candidates, {},
                    [](const Candidate& candidate) { return candidate.time.median; });
  auto& table = chart.table.emplace();
  table.columns = {say("Tile"),
                   say("Precision"),
                   say("τ"),
                   say("Products kept"),
                   errors_are_estimates ? say("Error, estimated") : say("Relative error"),
                   say("Whole call")};
  for (const auto& one : candidates) {
    table.rows.push_back({Quantity{1.0 * one.tile}, matrix::name_of(one.precision),
                          format_exact(one.tau), Quantity{one.percent_kept, "%"},
                          Quantity{one.error}, Quantity{one.time.median, "ms"}});
  }
  return chart;
}

// Another choice must win by more than the noise between separate timings.
Advice choose_among(const Context& context, const std::vector<Candidate>& candidates,
                    double accepted) {
  const auto& own = candidates.front();
  // With no --max-error, a choice that differs only in its tile has this run's bound, and that is
  // all that was asked. But none may turn a sound product into one with a large error.
  const double limit = own.error <= error_limit(context) ? error_limit(context) : HUGE_VAL;
  Advice advice{own, own};
  double to_beat = 0.95 * own.time.median;
  for (const auto& one : candidates) {
    const bool is_as_exact =
        one.error <= accepted || (one.precision == own.precision && !context.has("max-error"));
    if (!is_as_exact || one.error > limit) continue;
    const auto& dense = advice.with_fastest_dense.dense_time;
    if (one.dense_time && dense && one.dense_time->median < dense->median)
      advice.with_fastest_dense = one;
    if (one.time.median >= to_beat) continue;
    advice.best = one;
    to_beat = one.time.median;
  }
  return advice;
}

}  // namespace

void announce_advice(Context& context) {
  if (!gives_advice(context)) return;
  context.send(tiles_chart({}, {}));
  context.send(choices_chart({}, false));
}

void advise(const Trials& trials, Outcome& timed, MultiplierFactory make_multipliers) {
  auto& context = trials.context();
  if (!gives_advice(context) || !timed.time || !timed.error) return;
  const auto& operands = trials.stages().operands;
  const auto own = own_settings(trials.stages(), timed, *timed.time);
  const double bound =
      context.has("max-error") ? context.number("max-error") : timed.bound.value_or(0);
  const double accepted = std::max(bound, own.error);

  std::vector<Candidate> candidates;
  const Stopwatch clock;
  const auto add = [&](const Candidate& one) {
    candidates.push_back(one);
    if (one.dense_time && !saved_work_explains(one.dense_time->median / one.time.median,
                                               one.percent_kept, context.gpus().size()))
      timed.has_false_speedup = true;
    context.send(tiles_chart(candidates, timed));
    context.send(choices_chart(candidates, trials.reference().is_estimate()));
  };
  const auto add_all_tiles = [&](const Candidate& first) {
    add(first);
    for (const int tile : tiles_compared) {
      if (tile == own.tile) continue;
      const Attempt attempt{tile, first.precision, bound, Attempt::Timing::alone,
                            affordable_work(operands, timed)};
      auto other = clock.seconds() < seconds_for_advice
                       ? try_candidate(trials, make_multipliers, attempt)
                       : std::nullopt;
      if (other) {
        other->dense_time = first.dense_time;
        add(*other);
      } else {
        context.note(Note::Kind::detail,
                     say("Tile {tile} in {precision} was left out, as it would not fit or would "
                         "take too long.",
                         {{"tile", tile}, {"precision", matrix::name_of(first.precision)}}));
      }
    }
  };
  add_all_tiles(own);
  const auto timing = own.dense_time && own.dense_time->median < 1e3 ? Attempt::Timing::with_dense
                                                                     : Attempt::Timing::alone;
  for (const auto precision : cheaper_than(own.precision, !context.gpus().empty(), accepted)) {
    if (clock.seconds() > seconds_for_advice) break;
    const auto first =
        try_candidate(trials, make_multipliers, {own.tile, precision, bound, timing});
    if (!first || first->error > accepted) continue;
    add_all_tiles(*first);
    break;
  }
  if (operands.nonzero_products > 0 && !trials.stages().has_absolute_errors())
    timed.advice = choose_among(context, candidates, accepted);
}

}  // namespace warpscope::experiments::spamm
