#pragma once

#include "engine/experiments/shared/course.hpp"

namespace warpscope::experiments::vector_add {

struct Implementation {
  Series series;
  std::function<Variant(std::size_t count)> variant;
};

// Draws each way's time and bandwidth against the length, and returns its times for each length.
std::vector<Series> sweep(Context& context, std::size_t longest, double bytes_each,
                          const std::vector<Implementation>& implementations);

}  // namespace warpscope::experiments::vector_add
