#pragma once

#include <optional>

#include "engine/schedule/analysis.hpp"

namespace warpscope::gui {

// How the user is looking at a timeline.
struct TimelineState {
  bool by_engine = false;
  bool shows_critical_path = false;
  std::optional<int> selected;  // a span
  std::optional<schedule::Interval> measured;
  std::optional<double> playhead;
};

}  // namespace warpscope::gui
