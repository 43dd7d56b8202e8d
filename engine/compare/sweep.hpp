#pragma once

#include "engine/model/run.hpp"

namespace warpscope::compare {

// Runs of one experiment that differ in one numeric parameter.
struct Sweep {
  std::string parameter;
  std::vector<const Run*> runs;  // those that were done, by rising value

  // Takes the runs of the same experiment as the first. If no parameter is named, it picks the
  // numeric one with the most distinct values. Throws BadInput.
  static Sweep of(const std::vector<Run>& all, std::string parameter = "");

  // Headline metrics come first.
  std::vector<Metric> metrics() const;
  // A line for each device. `known` gives the axis its label and unit. Throws BadInput.
  Chart chart(const std::string& metric_id, const Parameter* known = nullptr) const;
  // The distinct origins of the runs.
  Text origin(bool live) const;
  double value_in(const Run& run) const {
    return std::get<double>(run.start.parameters.at(parameter));
  }
};

}  // namespace warpscope::compare
