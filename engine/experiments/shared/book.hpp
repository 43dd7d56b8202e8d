#pragma once

#include "engine/model/bars.hpp"

// The timings of Zheyong Fan's CUDA Programming, on a sheet of their own and with their credit.
namespace warpscope::experiments::book {

// A chart of nothing but figures from its Tesla K40.
Chart quote(Chart chart);

// One GPU's figure for each variant. NaN where the book has none.
struct Column {
  Text gpu;
  std::vector<double> values;
};

// Bars for each variant: the book's GPUs, after ours. `measured` is empty unless this run solved
// the book's own problem, and else has a place for each variant.
Chart beside(Text title, Axis length, const std::vector<Text>& variants,
             const std::vector<std::optional<Point>>& measured, const std::vector<Column>& columns);

Text credit();

}  // namespace warpscope::experiments::book
