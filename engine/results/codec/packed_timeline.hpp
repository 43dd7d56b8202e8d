#pragma once

#include "engine/model/chart.hpp"

namespace warpscope::codec {

// A long timeline as columns of numbers, which take a tenth of the room of objects.
struct PackedTimeline {
  static constexpr std::size_t from_count = 10000;
  static constexpr std::size_t span_columns = 14;
  static constexpr std::size_t call_columns = 4;

  int span_count = 0;
  int call_count = 0;
  std::vector<std::string> names;
  std::vector<double> spans;  // one column after another
  std::vector<double> calls;

  // Takes the chart's spans and calls away.
  static PackedTimeline of(Chart& chart);
  // False if a number is not what its column holds.
  bool unpack_into(Chart& chart) const;
};

}  // namespace warpscope::codec
