#pragma once

#include "engine/measure/sampling.hpp"

// Sets one measurement against another, and claims no more than their samples show.
namespace warpscope::experiments {

struct Comparison {
  Samples time;
  Samples baseline;
  double limit = HUGE_VAL;  // the greatest speed-up that is possible

  static Comparison of_rates(const Samples& rate, const Samples& baseline_rate) {
    return {baseline_rate, rate};
  }

  double speedup() const { return baseline.median / time.median; }
  // Both are false for a difference that is within the noise.
  bool is_faster() const;
  bool is_slower() const;
  // The end of a sentence about the timed work, as in "is 2× as fast as {other}".
  Text against(const Text& other) const;
  // A speed-up past the limit keeps its value, but shows words in its place.
  Metric as_metric(std::string id, Text label, int place) const;
  Point at(double x) const;
};

// A rate in GB/s as a percentage of the GPU's peak bandwidth. Past 100 it shows the cause instead.
Metric share_of_peak(std::string id, const Samples& rate, const Gpu& gpu, int place);
// The same as the end of a sentence, as in "reaches 80% of peak bandwidth".
Text against_peak(const Samples& rate, const Gpu& gpu);

}  // namespace warpscope::experiments
