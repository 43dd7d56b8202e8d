#include <numeric>
#include <set>

#include "engine/experiments/spamm/gpu_studies.hpp"
#include "engine/experiments/spamm/gpu_workers.hpp"
#include "engine/experiments/spamm/speed_charts.hpp"

namespace warpscope::experiments::spamm {
namespace {

std::vector<double> percent_of_work(const matrix::RowSplit& split,
                                    const std::vector<double>& work) {
  const double total = std::max(1.0, std::accumulate(work.begin(), work.end(), 0.0));
  std::vector<double> percents;
  for (const auto& ranges : split) {
    double own = 0;
    for (const auto& [first, count] : ranges)
      own = std::accumulate(work.begin() + first, work.begin() + first + count, own);
    percents.push_back(100 * own / total);
  }
  return percents;
}

void compare_splits(const Trials& trials, const std::shared_ptr<GpuMatrices>& matrices,
                    SplitMultiplier& by_work, double tau) {
  auto& context = trials.context();
  const auto& gpus = context.gpus();
  const auto& operands = trials.stages().operands;
  const auto work = matrix::work_by_row(operands.norms, tau);
  const auto split = [&](const std::vector<double>& weights) {
    return matrix::split_rows(weights, static_cast<int>(gpus.size()), context.integer("parts"));
  };
  const auto equal_rows = split(std::vector<double>(work.size(), 1));
  context.send(load_chart(percent_of_work(split(work), work), percent_of_work(equal_rows, work)));

  SplitMultiplier by_rows(context, matrices,
                          [&](double /*tau*/) { return matrix::RowSplit(equal_rows); });
  std::vector<double> sending;
  std::vector<double> gathering;
  const auto after_round = [&](const auto& /*times*/) {
    sending.push_back(by_work.milliseconds_of(Span::Kind::upload));
    gathering.push_back(by_work.milliseconds_of(Span::Kind::download));
  };
  const auto times = measure(context,
                             {trials.of("equal work", by_work, tau, operands.precision),
                              trials.of("equal rows", by_rows, tau, operands.precision)},
                             {.seconds = 0.5,
                              .progress_from = 0.85,
                              .stage = say("Comparing the splits"),
                              .after_round = after_round});
  std::vector<Bar> bars;
  const auto add = [&](const char* id, const Text& name, Role role, const Samples& samples) {
    bars.push_back({name, role, samples.at(0)});
    context.send(samples.as_metric(id, name, "ms"));
  };
  add("equal_work_ms", say("Equal work"), Role::first, times[0]);
  add("equal_rows_ms", say("Equal rows"), Role::second, times[1]);
  add("send_ms", say("Sending A and B"), Role::baseline, summarise(sending));
  add("gather_ms", say("Gathering C"), Role::baseline, summarise(gathering));
  context.send(splits_chart(bars));
  context.send(workers_chart(by_work.spans(), gpus));

  std::set<int> distinct;
  for (const auto& gpu : gpus) distinct.insert(gpu.index);
  if (distinct.size() < gpus.size()) {
    context.note(Note::Kind::warning, say("The workers share a GPU and compete for it, so no split "
                                          "can make the product faster."));
  }
}

}  // namespace

Multipliers split_multipliers(Context& context, const Operands& operands,
                              const std::shared_ptr<GpuMatrices>& matrices) {
  const auto by_kept_work = [&operands, workers = static_cast<int>(context.gpus().size()),
                             parts = context.integer("parts")](double tau) {
    return matrix::split_rows(matrix::work_by_row(operands.norms, tau), workers, parts);
  };
  auto call = std::make_unique<SplitMultiplier>(context, matrices, by_kept_work);
  const auto draw_more = [matrices, &by_work = *call](const Trials& trials,
                                                      const Outcome& /*timed*/) {
    compare_splits(trials, matrices, by_work, trials.stages().tau);
  };
  return {.skipping = std::move(call), .draw_more = draw_more};
}

}  // namespace warpscope::experiments::spamm
