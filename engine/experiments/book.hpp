#pragma once

#include "engine/core/chart.hpp"

namespace warpscope::experiments::book {

// Puts a chart of the book's timings on a sheet of its own, with their credit.
inline Chart quote(Chart chart) {
  chart.sheet = say("The book");
  chart.origin = Origin::quoted;
  chart.caption = say(
      "Tesla K40. From Zheyong Fan, CUDA Programming (github.com/brucefan1983/CUDA-Programming).");
  return chart;
}

}  // namespace warpscope::experiments::book
