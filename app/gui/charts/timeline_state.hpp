#pragma once

#include <optional>

#include "engine/trace/analysis/analysis.hpp"

namespace warpscope::gui {

// How the user is looking at a timeline.
struct TimelineState {
  bool by_engine = false;
  bool shows_critical_path = false;
  std::optional<int> selected;  // a span
  std::optional<trace::Interval> measured;
  std::optional<double> playhead;
};

}  // namespace warpscope::gui
