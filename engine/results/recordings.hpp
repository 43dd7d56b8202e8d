#pragma once

#include "engine/model/description.hpp"
#include "engine/model/run.hpp"

namespace warpscope {

// Stored runs that stand in for a device: the built-in recordings, or a file that the user opened.
// They answer with a run that was really made, and never interpolate.
class Recordings {
 public:
  explicit Recordings(std::vector<Run> runs) : runs_(std::move(runs)) {}
  static Recordings built_in();

  const std::vector<Run>& runs() const { return runs_; }
  bool covers(const std::string& experiment) const;

  // The run nearest to these values, or null if the experiment has none. The parameter that the
  // user has just `moved` counts before all the others.
  const Run* nearest(const std::string& experiment, const Values& wanted,
                     const std::string& moved = "") const;

  // The run with exactly these values, or null.
  const Run* exactly(const std::string& experiment, const Values& wanted) const;

  // The different values that were recorded of a parameter, in the order of the runs.
  std::vector<Value> values_of(const std::string& experiment, const std::string& parameter) const;

 private:
  std::vector<Run> runs_;
};

}  // namespace warpscope
