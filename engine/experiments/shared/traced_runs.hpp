#pragma once

#include "engine/measure/sampling.hpp"

namespace warpscope::experiments {

// From time zero to the end of the last operation or call.
double length_of_timeline(const Chart& timeline);

// Traces a variant several times, so that the timeline that is drawn can be the one nearest the
// median of its timed runs. Each batch of traced runs is checked as the timed ones are.
class TracedRuns {
 public:
  // Runs the variant that many times, and returns a timeline of each.
  using Tracer = std::function<std::vector<Chart>(int runs)>;
  static Tracer one_by_one(std::function<Chart()> trace_one);

  // Traces the first batch. If `trace` throws Unavailable, it warns and uses `estimate` instead.
  TracedRuns(Context& context, Variant variant, Tracer trace, Tracer estimate = {});

  // To draw until the median is known.
  Chart middle() const;
  // If no run is near yet, it traces more, for a small share of the time that has passed. The
  // caption names both times.
  Chart nearest_to(const Samples& timed);

 private:
  void trace_batch();
  std::vector<Chart> trace_or_estimate();
  const Chart& nearest(double milliseconds) const;

  Context& context_;
  Variant variant_;
  Tracer trace_;
  Tracer estimate_;
  bool is_estimated_ = false;
  Stopwatch age_;
  int runs_in_batch_ = 1;
  double batch_seconds_ = 0;
  std::vector<Chart> timelines_;
};

}  // namespace warpscope::experiments
