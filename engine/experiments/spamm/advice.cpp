#include "engine/experiments/spamm/advice.hpp"

#include "engine/base/errors.hpp"
#include "engine/base/numbers.hpp"

namespace warpscope::experiments::spamm {
namespace {

using warpscope::spamm::Precision;
constexpr std::array tiles_compared{16, 32, 64, 128};
constexpr double seconds_for_advice = 20;

bool gives_advice(const Context& context) {
  return context.is_on("explore") && context.gpus().size() <= 1;
}

// Each candidate has its own copies of the matrices, so only one is in memory at a time.
struct CandidateTimer {
  const Trials& trials;
  MultiplierFactory make_multipliers;
  double bound;  // relative

  // Returns nothing if the candidate does not fit, overflows, or needs more than `most_work`
  // multiplications.
  std::optional<Candidate> try_candidate(int tile, Precision precision, bool with_dense,
                                         double most_work = HUGE_VAL) const try {
    auto& context = trials.context();
    const Originals& originals = trials.stages().operands;
    // Large tiles of a sparse matrix are mostly zeros, and would only cost memory.
    const auto tiles = std::max(originals.a->stored_tiles(), originals.b->stored_tiles());
    const auto bytes = static_cast<double>(tiles * originals.a->shape.tile_area() * sizeof(double));
    Stages stages{.operands =
                      make_operands(context, originals, tile, precision, 1.5 * bytes + 128 * mib)};
    const auto& norms = stages.operands.norms;
    Candidate candidate{tile, precision,
                        norms.tau_within(trials.reference().absolute(bound), context.stop_token())};
    const auto kept = static_cast<double>(norms.count_kept(candidate.tau));
    if (kept * std::pow(tile, 3) > most_work) return std::nullopt;
    candidate.percent_kept = 100 * kept / norms.total_products();
    stages.multipliers = make_multipliers(context, stages.operands, with_dense);
    const Trials own(context, stages, trials.reference());
    std::vector variants{own.skipping(candidate.tau, candidate.error)};
    if (stages.multipliers.dense) variants.push_back(own.dense());
    const auto stage = say("Trying tile {tile} in {precision}",
                           {{"tile", tile}, {"precision", matrix::name_of(precision)}});
    const auto times =
        measure(context, variants,
                {.seconds = 0.15, .progress_from = 0.6, .progress_to = 0.6, .stage = stage});
    candidate.time = times.front();
    if (stages.multipliers.dense) candidate.dense_time = times.back();
    return candidate;
  } catch (const BadInput&) {
    return std::nullopt;
  }
};

// Cheapest first, without those whose rounding is sure to be too coarse.
std::vector<Precision> cheaper_than(Precision current, bool on_gpu, double accepted) {
  std::vector<Precision> cheaper;
  if (on_gpu && current < Precision::fp16 && accepted > 1e-5) cheaper.push_back(Precision::fp16);
  if (on_gpu && current < Precision::tf32 && accepted > 1e-5) cheaper.push_back(Precision::tf32);
  if (current == Precision::fp64 && accepted > 1e-9) cheaper.push_back(Precision::fp32);
  return cheaper;
}

Chart tiles_chart(const std::vector<Candidate>& candidates) {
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
      if (candidate.dense_time) {
        chart.x.categories.resize(tiles_compared.size() + 1, say("Dense"));
        chart.series.back().points.push_back(candidate.dense_time->at(tiles_compared.size()));
      }
    }
    const auto place = std::ranges::find(tiles_compared, candidate.tile) - tiles_compared.begin();
    chart.series.back().points.push_back(candidate.time.at(static_cast<double>(place)));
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

}  // namespace

void require_max_error(const Trials& trials, const Outcome& outcome,
                       MultiplierFactory make_multipliers) {
  auto& context = trials.context();
  const auto& operands = trials.stages().operands;
  const double accepted = context.number("max-error");
  const double rounding = outcome.rounding_error.value_or(0);
  const double total = outcome.error.value_or(0);
  std::vector<Argument> values{{"precision", matrix::name_of(operands.precision)},
                               {"accepted", format_exact(accepted)},
                               {"rounding", rounding}};
  if (rounding <= accepted) {
    // An estimate of the error is good to about a tenth.
    if (total <= accepted * (trials.reference().is_estimate() ? 1.1 : 1)) return;
    return context.note(Note::Kind::warning,
                        say("The error from skipping stays within {accepted}, but {precision} adds "
                            "{rounding} by rounding, and the two together exceed it.",
                            values));
  }
  values.emplace_back("reachable", format_exact(round_to_digits(2 * rounding, 1)));
  for (const auto wider : {Precision::fp32, Precision::fp64}) {
    if (wider == operands.precision || operands.precision == Precision::fp64) continue;
    const auto tried = CandidateTimer{trials, make_multipliers, accepted}.try_candidate(
        operands.a->shape.tile, wider, false);
    if (tried ? tried->error > accepted : wider != Precision::fp64) continue;
    values.emplace_back("wider", matrix::name_of(wider));
    throw BadInput(
        say("{precision} cannot meet a max-error of {accepted}: its rounding alone gives "
            "{rounding}. Use --precision {wider}, or --max-error {reachable}.",
            values));
  }
  throw BadInput(
      say("No precision can meet a max-error of {accepted}: rounding in {precision} alone gives "
          "{rounding}. Use --max-error {reachable}.",
          values));
}

void announce_advice(Context& context) {
  if (!gives_advice(context)) return;
  context.send(tiles_chart({}));
  context.send(choices_chart({}, false));
}

void advise(const Trials& trials, const Outcome& timed, MultiplierFactory make_multipliers) {
  auto& context = trials.context();
  if (!gives_advice(context) || !timed.time || !timed.error) return;
  const auto& stages = trials.stages();
  const auto& operands = stages.operands;
  const int own_tile = operands.a->shape.tile;
  const auto kept = static_cast<double>(timed.kept_products);
  const CandidateTimer timer{
      trials, make_multipliers,
      context.has("max-error") ? context.number("max-error") : timed.bound.value_or(0)};
  const double accepted = std::max(timer.bound, *timed.error);
  // What this device does in about three seconds.
  const double most_work =
      std::max(1.0, kept) * std::pow(own_tile, 3) * std::max(2.0, 3e3 / timed.time->median);

  std::vector<Candidate> candidates;
  const Stopwatch clock;
  const auto add = [&](Candidate candidate) {
    candidates.push_back(std::move(candidate));
    context.send(tiles_chart(candidates));
    context.send(choices_chart(candidates, trials.reference().is_estimate()));
  };
  const auto add_all_tiles = [&](const Candidate& first) {
    add(first);
    for (const int tile : tiles_compared) {
      if (tile == own_tile) continue;
      auto other = clock.seconds() < seconds_for_advice
                       ? timer.try_candidate(tile, first.precision, false, most_work)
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
  add_all_tiles({own_tile, operands.precision, stages.tau,
                 100 * kept / operands.norms.total_products(), *timed.error, *timed.time,
                 timed.dense_time});
  for (const auto precision : cheaper_than(operands.precision, !context.gpus().empty(), accepted)) {
    if (clock.seconds() > seconds_for_advice) break;
    const auto first = timer.try_candidate(own_tile, precision,
                                           timed.dense_time && timed.dense_time->median < 1e3);
    if (!first || first->error > accepted) continue;
    add_all_tiles(*first);
    break;
  }

  if (operands.nonzero_products == 0 || trials.reference().norm() == 0) return;
  // Another choice must win by more than the noise between separate timings. With no --max-error,
  // one that differs only in its tile has this run's bound, and that is all that was asked.
  const Candidate* best = &candidates.front();
  double to_beat = 0.95 * best->time.median;
  for (const auto& one : candidates) {
    const bool is_exact_enough =
        one.error <= accepted || (one.precision == operands.precision && !context.has("max-error"));
    if (!is_exact_enough || one.time.median >= to_beat) continue;
    best = &one;
    to_beat = one.time.median;
  }
  send_advice(context, stages, timed, *best);
}

}  // namespace warpscope::experiments::spamm
