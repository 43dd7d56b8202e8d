#include "engine/measure/sampling.hpp"

#include <algorithm>
#include <cmath>

#include "engine/base/errors.hpp"
#include "engine/base/numbers.hpp"

namespace warpscope {
namespace {

constexpr int fewest_rounds = 3;
constexpr int rounds_to_judge = 7;
constexpr int most_rounds = 31;
constexpr int digits_kept = 6;  // more than any clock here resolves

double quantile(const std::vector<double>& sorted, double share) {
  const double place = share * static_cast<double>(sorted.size() - 1);
  const auto below = static_cast<std::size_t>(place);
  const auto above = std::min(below + 1, sorted.size() - 1);
  return round_to_digits(std::lerp(sorted[below], sorted[above], place - std::floor(place)),
                         digits_kept);
}

// The standard error of a median is about the interquartile range over the root of the count.
bool is_steady(const Samples& samples) {
  const double error = (samples.spread.high - samples.spread.low) /
                       std::sqrt(static_cast<double>(samples.values.size()));
  return error <= 0.005 * samples.median;
}

}  // namespace

Samples summarise(std::vector<double> values) {
  for (double& value : values) value = round_to_digits(value, digits_kept);
  auto sorted = values;
  std::ranges::sort(sorted);
  return {
      std::move(values), quantile(sorted, 0.5), {quantile(sorted, 0.25), quantile(sorted, 0.75)}};
}

Samples Samples::as_bandwidth(double bytes) const {
  auto rates = values;
  for (double& rate : rates) rate = gigabytes_per_second(bytes, rate);
  return summarise(std::move(rates));
}

Samples Samples::scaled(double factor) const {
  auto all = values;
  for (double& value : all) value *= factor;
  return summarise(std::move(all));
}

Metric Samples::as_metric(std::string id, Text label, const std::string& unit, int place) const {
  return {.id = std::move(id),
          .label = std::move(label),
          .value = median,
          .unit = unit,
          .spread = spread,
          .lower_is_better = unit == "ms" || unit == "µs",
          .headline = place};
}

void verify(Context& context, const Variant& variant) {
  variant.poison();
  context.checkpoint();
  variant.run();
  context.checkpoint();
  if (!variant.is_right()) {
    throw Failure(say("Wrong result from \"{variant}\", so no time is reported.",
                      {{"variant", variant.name}}));
  }
  context.set_verified();
}

std::vector<Samples> measure(Context& context, const std::vector<Variant>& variants,
                             const Effort& effort) {
  const auto report = [&](double share) {
    context.progress(std::lerp(effort.progress_from, effort.progress_to, share), effort.stage);
  };
  constexpr double checking_share = 0.4;
  double checked = 0;
  for (const auto& variant : variants) {
    report(checking_share * checked++ / static_cast<double>(variants.size()));
    variant.run();
    verify(context, variant);
  }

  std::vector<Samples> results(variants.size());
  const Stopwatch clock;
  for (int round = 1;; ++round) {
    for (std::size_t index = 0; index < variants.size(); ++index) {
      context.checkpoint();
      results[index].values.push_back(variants[index].run());
      results[index] = summarise(std::move(results[index].values));
    }
    if (effort.after_round) effort.after_round(results);
    const double spent = clock.seconds() / effort.seconds;
    if (spent >= (round < fewest_rounds ? 4 : 1) || round == most_rounds ||
        (round >= rounds_to_judge && std::ranges::all_of(results, is_steady))) {
      return results;
    }
    report(std::lerp(checking_share, 1, std::min(spent, 1.0)));
  }
}

}  // namespace warpscope
