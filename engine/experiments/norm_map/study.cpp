#include "engine/experiments/norm_map/charts.hpp"
#include "engine/experiments/norm_map/explore.hpp"
#include "engine/experiments/norm_map/speed_charts.hpp"

namespace warpscope::experiments::norm_map {
namespace {

const matrix::Reference& prepare_reference(Context& context, Stages& stages) {
  if (stages.reference) return *stages.reference;
  context.progress(0.15, say("Forming the float64 reference"));
  const auto& [a, b] = std::tie(*stages.operands.a, *stages.operands.b);
  const auto& stop = context.stop_token();
  const auto bounds = stages.operands.norms.skipped_bounds(stages.curves.taus, stop);
  const double free_bytes = context.hardware().free_bytes(Memory::pageable);
  const auto& reference =
      stages.reference.emplace(a, b, matrix::Reference::is_too_costly(a, b, free_bytes), stop);
  for (std::size_t step = 0; step < bounds.size(); ++step) {
    if (bounds[step] == 0) continue;
    stages.curves.bound.push_back({stages.curves.taus[step], reference.relative(bounds[step])});
  }
  return reference;
}

// Times the call against the dense product. The stages are those of the very calls that are timed.
void time_call(const Trials& trials, double tau, Outcome& outcome) {
  const auto& multipliers = trials.stages().multipliers;
  std::vector variants{trials.skipping(tau, &outcome)};
  if (multipliers.dense) variants.push_back(trials.dense());
  std::array<std::vector<double>, 3> of_stages;
  const auto after_round = [&](const auto& /*times*/) {
    const auto times = multipliers.skipping->stage_times();
    for (std::size_t stage = 0; times && stage < of_stages.size(); ++stage)
      of_stages.at(stage).push_back(times->at(stage));
  };
  const auto times = measure(trials.context(), variants,
                             {.seconds = 1,
                              .progress_from = 0.3,
                              .progress_to = 0.5,
                              .stage = say("Checking and timing"),
                              .after_round = after_round});
  outcome.time = times.front();
  if (multipliers.dense) outcome.dense_time = times.back();
  for (const auto& samples : of_stages) {
    if (!samples.empty()) outcome.stage_times.push_back(summarise(samples));
  }
}

}  // namespace

void study(Context& context, MultiplierFactory make_multipliers) {
  auto& stages = prepare_stages(context);
  const auto& norms = stages.operands.norms;
  const auto& stop = context.stop_token();
  const double tau = stages.tau;
  for (auto& map : map_charts(norms, tau, stop)) context.send(std::move(map));
  context.draw_view();

  Outcome outcome{.kept_products = norms.count_kept(tau)};
  const auto show_what_is_known = [&] {
    if (stages.reference && !outcome.bound) {
      outcome.bound = stages.reference->relative(norms.skipped_bounds({&tau, 1}, stop).front());
    }
    context.send(error_chart(stages));
    context.send(work_chart(stages));
    send_figures(context, stages, outcome);
  };
  show_what_is_known();
  announce_speed_charts(context, stages);
  if (context.is_preview()) return;

  const auto& reference = prepare_reference(context, stages);
  show_what_is_known();
  context.progress(0.25, say("Storing the matrices"));
  if (!stages.multipliers.skipping) stages.multipliers = make_multipliers(context, stages.operands);
  context.note(stages.multipliers.dense ? Note::Kind::detail : Note::Kind::warning,
               stages.multipliers.dense_note);

  const Trials trials(context, stages, reference);
  time_call(trials, tau, outcome);
  send_figures(context, stages, outcome);
  if (!outcome.stage_times.empty()) context.send(stages_chart(outcome));
  if (context.is_on("explore")) explore_thresholds(trials, outcome);
  if (stages.multipliers.draw_more) stages.multipliers.draw_more(trials, tau);
}

}  // namespace warpscope::experiments::norm_map
