#pragma once

#include "engine/model/chart.hpp"

namespace warpscope {

// Bars with the same name stand together, and those with the same `group` are one series.
struct Bar {
  Text name;
  Role role = Role::first;
  Point point;  // its x is ignored
  Text group;
  std::optional<Origin> origin;
};

Chart bars_chart(std::string id, Text title, Text sheet, int row, Axis length,
                 const std::vector<Bar>& bars);

}  // namespace warpscope
