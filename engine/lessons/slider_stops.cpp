#include "engine/lessons/slider_stops.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace warpscope::lessons {
namespace {

int index_near(const std::vector<double>& stops, double value) {
  return static_cast<int>(
      std::ranges::min_element(stops, {}, [&](double stop) { return std::abs(stop - value); }) -
      stops.begin());
}

// Strides, tiles and blocks teach the most at powers of two.
std::vector<double> some_stops(std::vector<double> stops, std::size_t count, double start) {
  auto round = stops;
  std::erase_if(round, [](double stop) { return stop != 0 && std::fmod(std::log2(stop), 1) != 0; });
  if (count < stops.size() && count <= round.size()) stops = round;
  std::vector<double> chosen;
  chosen.reserve(count);
  for (std::size_t place = 0; place < count; ++place)
    chosen.push_back(stops[place * (stops.size() - 1) / std::max<std::size_t>(1, count - 1)]);
  chosen[index_near(chosen, start)] = start;
  return chosen;
}

}  // namespace

void record_sliders(const std::string& source, std::size_t most_combinations, Control& control) {
  auto sliders = find_sliders(source);
  std::erase_if(sliders, [](const Slider& slider) { return !slider.value; });
  if (sliders.empty()) return;
  std::vector<std::size_t> counts(sliders.size(), 1);
  for (std::size_t combinations = 1, before = 0; combinations != before;) {
    before = combinations;
    for (std::size_t place = 0; place < sliders.size(); ++place) {
      const auto more = combinations / counts[place] * (counts[place] + 1);
      if (counts[place] == sliders[place].stops.size() || more > most_combinations) continue;
      combinations = more;
      ++counts[place];
    }
  }
  std::vector<std::vector<Factor>> all(1);
  for (std::size_t place = 0; auto& slider : sliders) {
    slider.stops = some_stops(slider.stops, counts[place++], slider.value.value_or(0));
    for (const auto& before : std::exchange(all, {})) {
      for (const double stop : slider.stops)
        all.emplace_back(before).push_back({slider.name, stop});
    }
  }
  control.sliders = std::move(sliders);
  for (const auto& constants : all) control.values.push_back(format_factors(constants));
}

std::vector<int> Control::stops_near(const std::string& setting) const {
  const auto constants = parse_factors(setting).value_or(std::vector<Factor>());
  std::vector<int> stops;
  for (const auto& slider : sliders) {
    const auto given = std::ranges::find(constants, slider.name, &Factor::glob);
    stops.push_back(index_near(slider.stops,
                               given == constants.end() ? slider.value.value_or(0) : given->value));
  }
  return stops;
}

const std::string& Control::value_near(const std::string& setting) const {
  std::size_t index = 0;
  for (std::size_t place = 0; const int stop : stops_near(setting))
    index = index * sliders[place++].stops.size() + stop;
  return values.at(index);
}

}  // namespace warpscope::lessons
