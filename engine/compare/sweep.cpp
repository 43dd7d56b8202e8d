#include "engine/compare/sweep.hpp"

#include <algorithm>
#include <set>

#include "engine/base/errors.hpp"

namespace warpscope::compare {
namespace {

// A log axis where the values are all positive and span this much.
Axis::Scale scale_for(const std::set<double>& values, double span) {
  return *values.begin() > 0 && *values.rbegin() >= span * *values.begin() ? Axis::Scale::log
                                                                           : Axis::Scale::linear;
}

}  // namespace

Sweep Sweep::of(const std::vector<Run>& all, std::string parameter) {
  Sweep sweep{std::move(parameter)};
  std::map<std::string, std::set<double>> numbers;
  for (const auto& run : all) {
    if (run.end.status != Status::done || run.start.experiment != all.front().start.experiment)
      continue;
    sweep.runs.push_back(&run);
    for (const auto& [name, value] : run.start.parameters) {
      if (const auto* number = std::get_if<double>(&value)) numbers[name].insert(*number);
    }
  }
  if (sweep.parameter.empty() && !numbers.empty())
    sweep.parameter = std::ranges::max_element(numbers, {}, [](const auto& entry) {
                        return entry.second.size();
                      })->first;
  if (numbers[sweep.parameter].size() < 2)
    throw BadInput(
        say("A sweep needs finished runs with at least two values of a numeric parameter."));
  std::erase_if(sweep.runs, [&](const Run* run) {
    const auto found = run->start.parameters.find(sweep.parameter);
    return found == run->start.parameters.end() || !std::holds_alternative<double>(found->second);
  });
  std::ranges::stable_sort(sweep.runs, {}, [&](const Run* run) { return sweep.value_in(*run); });
  return sweep;
}

std::vector<Metric> Sweep::metrics() const {
  std::vector<Metric> all;
  for (const auto* run : runs) {
    for (const auto& metric : run->metrics) {
      if (metric.value && std::ranges::count(all, metric.id, &Metric::id) == 0)
        all.push_back(metric);
    }
  }
  // A label such as "4 streams" is true of one run only.
  for (auto& metric : all) {
    const auto differs = [&](const Run* run) {
      return run->metric(metric.id) &&
             in_english(run->metric(metric.id)->label) != in_english(metric.label);
    };
    if (metric.label.empty() || std::ranges::any_of(runs, differs))
      metric.label = verbatim(metric.id);
  }
  std::ranges::stable_sort(all, {}, [](const Metric& metric) {
    return std::pair(metric.headline == 0, metric.headline);
  });
  return all;
}

Text Sweep::origin(bool live) const {
  Text all;
  std::set<std::string> seen;
  for (const auto* run : runs) {
    const auto one = describe_origin(*run, live);
    if (seen.size() < 8 && seen.insert(in_english(one)).second)
      all = all.empty() ? one : say("{list}, {next}", {{"list", all}, {"next", one}});
  }
  return all;
}

Chart Sweep::chart(const std::string& metric_id, const Parameter* known) const {
  const auto all = metrics();
  const auto metric = std::ranges::find(all, metric_id, &Metric::id);
  if (metric == all.end()) {
    throw BadInput(say("These runs have no metric \"{id}\". They have: {known}.",
                       {{"id", metric_id}, {"known", listed_ids(all)}}));
  }
  const auto across = known ? known->label : verbatim(parameter);
  Chart chart{.id = "sweep",
              .title = say("{metric} against {parameter}",
                           {{"metric", metric->label}, {"parameter", across}}),
              .x = {across, known && known->kind == Parameter::Kind::bytes ? "B" : ""},
              .y = {metric->label, metric->unit},
              .origin = metric->origin};
  std::set<double> xs;
  std::set<double> ys;
  for (const auto* run : runs) {
    const auto* own = run->metric(metric_id);
    if (!own || !own->value) continue;
    const auto& device = run->start.machine.device;
    auto series = std::ranges::find(chart.series, device, &Series::id);
    if (series == chart.series.end())
      series = chart.series.insert(
          series, {device, verbatim(device), static_cast<Role>(chart.series.size() % 4)});
    series->points.push_back(
        {.x = value_in(*run), .y = *own->value, .spread = own->spread, .caveats = own->caveats});
    if (own->origin) chart.origin = own->origin;  // even if only some of the points are estimates
    xs.insert(value_in(*run));
    ys.insert(*own->value);
  }
  chart.x.scale = scale_for(xs, 8);
  if (chart.x.unit.empty()) chart.x.ticks.assign(xs.begin(), xs.end());
  chart.y.scale = scale_for(ys, 100);
  if (chart.y.scale == Axis::Scale::linear && *ys.begin() >= 0) chart.y.from = 0;
  return chart;
}

}  // namespace warpscope::compare
