#pragma once

#include "engine/experiments/peer/pair.hpp"
#include "engine/health/pairs.hpp"

namespace warpscope::experiments::peer {

// The results from the pairs' child processes. GPUs are identified by their position in `gpus`.
struct PairRuns {
  std::vector<Gpu> gpus;
  std::vector<std::vector<bool>> has_access;
  std::map<std::pair<int, int>, Run> runs;  // the lower place first

  int count() const { return static_cast<int>(gpus.size()); }
  // Null until it has been tested.
  const Run* run_of(int from, int to) const;
  // For the data that goes from `from` to `to`; see part_id().
  const Metric* metric(std::string_view name, int from, int to) const;
  bool is_wrong(std::string_view name, int from, int to) const;
  // The value, or why there is none. Wrong data in the test named `check` invalidates it.
  health::PairCell cell(std::string_view name, std::string_view check, int from, int to) const;
  health::PairMatrix matrix(std::string_view name, std::string_view check) const;
};

// The experiment itself. `show_one_gpu` is called if there is no pair.
void study(Context& context, const PairLinkFactory& make_link,
           const std::function<void(Context&)>& show_one_gpu);

}  // namespace warpscope::experiments::peer
