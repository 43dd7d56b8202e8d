#pragma once

#include "engine/experiments/threads/plan.hpp"
#include "engine/measure/sampling.hpp"

namespace warpscope::experiments::threads {

// Which plans a run times, and the charts, metrics and headline made from their times.
class Report {
 public:
  explicit Report(Context& context);

  const std::vector<Plan>& plans() const { return plans_; }
  const Plan& chosen() const { return chosen_; }
  // The times are in the order of plans(). With none, empty charts are sent.
  void draw(const std::vector<Samples>& times) const;
  void conclude(const std::vector<Samples>& times) const;
  const Samples& time_of(const Plan& plan, const std::vector<Samples>& times) const;
  // The spans' threads count from 0.
  Chart timeline(std::vector<Span> spans) const;

 private:
  std::vector<std::pair<Text, Plan>> compared() const;

  Context& context_;
  Plan chosen_;
  std::vector<int> counts_;
  std::vector<Plan> plans_;
};

}  // namespace warpscope::experiments::threads
