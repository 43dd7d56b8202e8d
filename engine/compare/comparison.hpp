#pragma once

#include "engine/model/run.hpp"

// Two runs of one experiment, figure by figure.
namespace warpscope::compare {

struct Change {
  Metric before;
  Metric after;

  // After over before. None if before is zero.
  std::optional<double> ratio() const;
  // Whether the medians are further apart than the two middle halves reach. It may be unknown.
  std::optional<bool> is_beyond_noise() const;
  // How much longer the same work takes, as a share. None unless it is a measured time or speed.
  std::optional<double> slow_down() const;
  bool is_slower_by(double share) const;
  Text verdict() const;
};

// And measured.
bool is_time_or_speed(const Metric& metric);

struct Difference {
  std::string name;
  std::string before;  // empty if it was not set
  std::string after;
};

// Of the metrics that both have, the large figures first.
std::vector<Change> changes_between(const Run& before, const Run& after);
// Of the parameters, and of the device.
std::vector<Difference> differences_between(const Run& before, const Run& after);

// The indices of runs that belong together: those with equal parameters first, and then those of
// one experiment in their order.
std::vector<std::pair<int, int>> pair_up(const std::vector<Run>& before,
                                         const std::vector<Run>& after);

}  // namespace warpscope::compare
