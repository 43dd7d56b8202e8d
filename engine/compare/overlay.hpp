#pragma once

#include "engine/core/run.hpp"

namespace warpscope::compare {

struct NamedRun {
  std::string name;
  Run run;
};

inline constexpr std::size_t most_overlaid = 6;

// Each run's name and origin.
Text origins_of(const std::vector<NamedRun>& runs);

// The series of every run that has this chart, on one pair of axes and in a colour for each run.
// Throws BadInput unless it is a chart of curves or bars.
Chart overlay(const std::vector<NamedRun>& runs, const std::string& chart_id);

// A page that sets runs of one experiment against the first. Throws BadInput.
Run side_by_side(const std::vector<NamedRun>& runs);

}  // namespace warpscope::compare
