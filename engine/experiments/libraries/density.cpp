#include "engine/experiments/libraries/density.hpp"

#include <cmath>
#include <numbers>

#include "engine/base/numbers.hpp"

namespace warpscope::experiments::libraries {

Moments moments_of(const std::vector<double>& numbers) {
  double sum = 0;
  double squares = 0;
  for (const double number : numbers) {
    sum += number;
    squares += number * number;
  }
  const auto count = static_cast<double>(numbers.size());
  return {sum / count, squares / count - sum * sum / count / count};
}

bool could_come_from(Density density, const std::vector<double>& numbers) {
  const bool is_normal = density == Density::normal;
  const Moments ideal = is_normal ? Moments{0, 1} : Moments{0.5, 1.0 / 12};
  const double variance_of_squares = is_normal ? 2 : 1.0 / 180;
  const auto found = moments_of(numbers);
  const auto count = static_cast<double>(numbers.size());
  return std::abs(found.mean - ideal.mean) <= 6 * std::sqrt(ideal.variance / count) &&
         std::abs(found.variance - ideal.variance) <= 6 * std::sqrt(variance_of_squares / count);
}

Chart histogram_of(Density density, const std::vector<double>& numbers) {
  constexpr int bins = 40;
  const bool is_normal = density == Density::normal;
  const double low = is_normal ? -4 : 0;
  const double width = (is_normal ? 8.0 : 1.0) / bins;
  std::vector<double> counts(bins);
  for (const double number : numbers) {
    const double bin = std::ceil((number - low) / width) - 1;
    if (bin >= 0 && bin < bins) ++counts[static_cast<std::size_t>(bin)];
  }
  Chart chart{
      .id = is_normal ? "normal" : "uniform",
      .title = is_normal ? say("cuRAND: normal numbers") : say("cuRAND: uniform numbers"),
      .sheet = say("Answers"),
      .row = 1,
      .x = {say("Value")},
      .y = {.label = say("Density"), .from = 0},
      .series = {{"ideal", say("Ideal"), Role::baseline, Series::Style::line, Origin::modelled},
                 {"drawn", say("Drawn"), Role::first, Series::Style::dots}}};
  for (int bin = 0; bin < bins; ++bin) {
    const double x = round_to_digits(low + (bin + 0.5) * width, 6);
    chart.series[0].points.push_back(
        {x, is_normal ? std::exp(-x * x / 2) * std::numbers::inv_sqrtpi / std::numbers::sqrt2 : 1});
    chart.series[1].points.push_back(
        {x, counts[bin] / width / static_cast<double>(numbers.size())});
  }
  return chart;
}

}  // namespace warpscope::experiments::libraries
