#pragma once

#include "engine/experiments/shared/course.hpp"

namespace warpscope::experiments::vector_add {

struct Implementation {
  Series series;
  std::string function;  // that its points measure
  std::function<Variant(std::size_t count)> variant;
};

// Draws each implementation's time and bandwidth against the vectors' length, and returns the
// times.
std::vector<Series> sweep(Context& context, std::size_t longest, double bytes_each,
                          const std::vector<Implementation>& implementations);

}  // namespace warpscope::experiments::vector_add
