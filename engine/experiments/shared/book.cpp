#include "engine/experiments/shared/book.hpp"

#include <array>
#include <cmath>

namespace warpscope::experiments::book {

Text credit() {
  return say(
      "Quoted results are from Zheyong Fan, CUDA Programming "
      "(github.com/brucefan1983/CUDA-Programming).");
}

Chart quote(Chart chart) {
  chart.sheet = say("The book");
  chart.origin = Origin::quoted;
  chart.caption = say(
      "Tesla K40. From Zheyong Fan, CUDA Programming (github.com/brucefan1983/CUDA-Programming).");
  return chart;
}

Chart beside(Text title, Axis length, const std::vector<Text>& variants,
             const std::vector<std::optional<Point>>& measured,
             const std::vector<Column>& columns) {
  constexpr std::array roles{Role::baseline, Role::second, Role::third, Role::fourth,
                             Role::download};
  std::vector<Bar> bars;
  for (std::size_t variant = 0; variant < variants.size(); ++variant) {
    if (const auto point = measured.empty() ? std::nullopt : measured[variant])
      bars.push_back({variants[variant], Role::first, *point, say("This run")});
    for (std::size_t place = 0; const auto& [gpu, values] : columns) {
      const auto role = roles.at(place++);
      if (!std::isnan(values[variant]))
        bars.push_back({variants[variant], role, {0, values[variant]}, gpu, Origin::quoted});
    }
  }
  auto chart = bars_chart("book", std::move(title), say("The book"), 0, std::move(length), bars);
  if (measured.empty()) chart.origin = Origin::quoted;
  chart.caption = credit();
  return chart;
}

}  // namespace warpscope::experiments::book
