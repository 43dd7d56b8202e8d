#pragma once

#include "engine/experiments/shared/course.hpp"
#include "engine/gpu/arrays.hpp"
#include "engine/gpu/timer.hpp"

namespace warpscope::experiments::libraries {

struct Answer {
  Text problem;
  Text answer;
};

// Each checks its small problems, and sends its chart of speed. Each throws Unavailable if its
// library is missing.
std::vector<Answer> try_thrust(Context& context);
std::vector<Answer> try_cublas(Context& context);
std::vector<Answer> try_cusolver(Context& context);
std::vector<Answer> try_curand(Context& context);

inline Effort brief(const char* library, double progress) {
  return {0.04, progress, progress, verbatim(library)};
}

inline Chart speed_chart(std::string id, Text title, int row, Text size, Axis speed,
                         std::vector<Series> series) {
  return {.id = std::move(id),
          .title = std::move(title),
          .sheet = say("Speed"),
          .row = row,
          .x = course::log_axis(std::move(size)),
          .y = std::move(speed),
          .series = std::move(series)};
}

}  // namespace warpscope::experiments::libraries
