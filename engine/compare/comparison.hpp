#pragma once

#include "engine/model/run.hpp"

// Compares two runs of one experiment, metric by metric.
namespace warpscope::compare {

struct Change {
  Metric before;
  Metric after;
  bool has_direction = true;  // false if either run says that a slower one need not be worse

  bool is_lost() const { return !after.value; }
  bool is_judged() const;
  Caveats caveats() const { return merged(before.caveats, after.caveats); }
  // After over before. None if before is zero, or after is lost.
  std::optional<double> ratio() const;
  // Whether the medians differ by more than the mean of the two interquartile ranges. None if there
  // are not the samples to tell.
  std::optional<bool> is_beyond_noise() const;
  // How much longer the same work takes, as a fraction. None unless it is judged.
  std::optional<double> slow_down() const;
  bool is_slower_by(double share) const;
  // With the caveats of both figures.
  Text verdict() const;
};

struct Difference {
  std::string name;
  std::string before;  // empty if it was not set
  std::string after;
};

// One for each metric that both runs have, headline metrics first.
std::vector<Change> changes_between(const Run& before, const Run& after);
// The differences in device, tool and parameters.
std::vector<Difference> differences_between(const Run& before, const Run& after);

// The indices of runs that belong together: those with equal parameters and GPUs first, then those
// with equal parameters, and then those of one experiment in their order.
std::vector<std::pair<int, int>> pair_up(const std::vector<Run>& before,
                                         const std::vector<Run>& after);

}  // namespace warpscope::compare
