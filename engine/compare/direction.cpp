#include "engine/compare/direction.hpp"

#include <algorithm>
#include <array>

namespace warpscope::compare {
namespace {

bool is_from_a_clock(std::optional<Origin> origin) {
  return origin != Origin::modelled && origin != Origin::quoted && origin != Origin::estimated;
}

// A trace's other times are shares of these, and may rise as the whole gets faster.
bool is_whole_of_trace(const Run& run, const Metric& metric) {
  const auto* timeline = run.chart("timeline");
  return (metric.id == "total_ms" || metric.id == "length_ms") &&
         (!timeline || timeline->origin != Origin::modelled);
}

// One stage may take longer in order to save more in another.
bool is_stage_of_spamm(const Metric& metric) {
  constexpr std::array stages{"norms_ms",   "norms_gbps", "planning_ms",
                              "product_ms", "send_ms",    "gather_ms"};
  return std::ranges::count(stages, metric.id) > 0;
}

}  // namespace

bool is_speed(const Metric& metric) {
  return metric.unit.ends_with("/s") || metric.id.ends_with("_per_second");
}

bool is_time_or_speed(const Metric& metric) {
  constexpr std::array times{"s", "ms", "µs"};
  return is_speed(metric) || std::ranges::count(times, metric.unit) > 0;
}

bool has_direction(const Run& run, const Metric& metric) {
  if (!is_time_or_speed(metric) || !is_from_a_clock(metric.origin.value_or(run.start.origin)))
    return false;
  if (run.start.experiment == "trace") return is_whole_of_trace(run, metric);
  return run.start.experiment != "spamm" || !is_stage_of_spamm(metric);
}

}  // namespace warpscope::compare
