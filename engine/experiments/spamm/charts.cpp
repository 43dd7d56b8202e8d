#include "engine/experiments/spamm/charts.hpp"

#include "engine/model/bars.hpp"

namespace warpscope::experiments::spamm {
namespace {

Chart against_tau(std::string id, Text title, Axis y, const Stages& stages) {
  Chart chart{.id = std::move(id),
              .title = std::move(title),
              .sheet = say("Sparsity"),
              .row = 1,
              .x = {.label = say("Threshold τ"), .scale = Axis::Scale::log},
              .y = std::move(y),
              .binding = Binding{.marker = "tau", .marker_at = stages.tau}};
  if (!stages.curves.taus.empty()) {
    chart.x.from = stages.curves.taus.front();
    chart.x.to = stages.curves.taus.back();
  }
  return chart;
}

}  // namespace

Chart error_chart(const Stages& stages) {
  const auto& reference = stages.reference;
  const bool absolute = stages.has_absolute_errors();
  auto chart = against_tau("error", say("Error against τ"),
                           {.label = absolute ? say("Absolute error") : say("Relative error"),
                            .scale = Axis::Scale::log},
                           stages);
  chart.series = {{.id = "bound",
                   .name = say("bound on skipping"),
                   .role = Role::second,
                   .style = Series::Style::dashed,
                   .points = stages.curves.bound},
                  {.id = "error",
                   .name = say("error of C"),
                   .style = Series::Style::dots,
                   .points = stages.curves.error}};
  if (reference && reference->is_estimate()) chart.origin = Origin::estimated;
  return chart;
}

Chart work_chart(const Stages& stages) {
  const auto& operands = stages.operands;
  const auto& work = stages.curves.work;
  const double non_empty =
      100 * static_cast<double>(operands.nonzero_products) / operands.norms.total_products();
  Axis share{.label = say("Products kept"), .unit = "%", .from = 0};
  // A curve far below its limit would lie flat along a linear axis.
  if (!work.empty() && work.front().y < non_empty / 3) share.scale = Axis::Scale::log;
  auto chart = against_tau("work", say("Work against τ"), share, stages);
  chart.series = {
      {.id = "kept", .name = say("kept"), .style = Series::Style::line, .points = work}};
  chart.marks["limit"] = {
      {.shape = Mark::Shape::horizontal, .y = non_empty, .label = say("all non-empty products")}};
  return chart;
}

Chart order_chart(const Stages& stages) {
  auto chart = against_tau("order", say("Work before and after reordering"),
                           {.label = say("Products kept"), .unit = "%", .from = 0}, stages);
  chart.sheet = say("Order");
  chart.series = {
      {"before",
       say("as given"),
       Role::second,
       Series::Style::dashed,
       {},
       stages.curves.work_before},
      {"after", say("reordered"), Role::first, Series::Style::line, {}, stages.curves.work}};
  return chart;
}

Chart error_parts_chart(const Stages& stages, const Outcome& outcome) {
  const bool absolute = stages.has_absolute_errors();
  const auto part = [](std::optional<double> error) { return Point{0, error.value_or(0)}; };
  std::vector<Bar> bars;
  if (outcome.error) {
    bars = {{say("Bound on skipping"), Role::baseline, part(outcome.bound)},
            {say("Skipping"), Role::second, part(outcome.skipping_error)},
            {say("Rounding in {precision}",
                 {{"precision", matrix::name_of(stages.operands.precision)}}),
             Role::third, part(outcome.rounding_error)},
            {say("Both together"), Role::first, part(outcome.error)}};
  }
  auto chart =
      bars_chart("error-parts", say("Where the error comes from"), say("Error"), 1,
                 {.label = absolute ? say("Absolute error") : say("Relative error")}, bars);
  if (stages.reference && stages.reference->is_estimate()) chart.origin = Origin::estimated;
  return chart;
}

}  // namespace warpscope::experiments::spamm
