#pragma once

#include "engine/model/bars.hpp"

// The timings of Zheyong Fan's CUDA Programming, on a sheet of their own and with their credit.
namespace warpscope::experiments::book {

// Marks a chart whose values are all quoted from the book's Tesla K40.
Chart quote(Chart chart);

// One GPU's result for each variant. NaN where the book has none.
struct Column {
  Text gpu;
  std::vector<double> values;
};

// For each variant, this run's bar followed by those of the book's GPUs. `measured` has one entry
// per variant if this run solved the book's own problem, and is empty otherwise.
Chart beside(Text title, Axis length, const std::vector<Text>& variants,
             const std::vector<std::optional<Point>>& measured, const std::vector<Column>& columns);

Text credit();

}  // namespace warpscope::experiments::book
