#pragma once

#include "engine/model/run.hpp"

namespace warpscope::compare {

// Runs of one experiment that differ in a number.
struct Sweep {
  std::string parameter;
  std::vector<const Run*> runs;  // those that were done, by rising value

  // Of the runs of the first one's experiment. With no name, the parameter is the number that has
  // the most values. Throws BadInput.
  static Sweep of(const std::vector<Run>& all, std::string parameter = "");

  // The large figures first.
  std::vector<Metric> metrics() const;
  // A line for each device. `known` gives the axis its label and unit. Throws BadInput.
  Chart chart(const std::string& metric_id, const Parameter* known = nullptr) const;
  // Of the runs, each kind once.
  Text origin(bool live) const;
  double value_in(const Run& run) const {
    return std::get<double>(run.start.parameters.at(parameter));
  }
};

}  // namespace warpscope::compare
