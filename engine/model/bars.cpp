#include "engine/model/bars.hpp"

#include <algorithm>

namespace warpscope {

Chart bars_chart(std::string id, Text title, Text sheet, int row, Axis length,
                 const std::vector<Bar>& bars) {
  Chart chart{.id = std::move(id),
              .kind = Chart::Kind::bars,
              .title = std::move(title),
              .sheet = std::move(sheet),
              .row = row,
              .x = {.label = say("Variant"), .scale = Axis::Scale::categories},
              .y = std::move(length)};
  auto& names = chart.x.categories;
  for (const auto& bar : bars) {
    const auto place = std::ranges::find(names, bar.name) - names.begin();
    if (place == std::ssize(names)) names.push_back(bar.name);
    const auto& group = bar.group.empty() ? bar.name : bar.group;
    auto series = std::ranges::find(chart.series, group, &Series::name);
    if (series == chart.series.end()) {
      series = chart.series.insert(series, {.id = std::to_string(chart.series.size()),
                                            .name = group,
                                            .role = bar.role,
                                            .origin = bar.origin});
    }
    series->points.push_back(bar.point);
    series->points.back().x = static_cast<double>(place);
  }
  return chart;
}

}  // namespace warpscope
