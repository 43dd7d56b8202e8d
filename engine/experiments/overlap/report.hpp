#pragma once

#include <set>

#include "engine/experiments/overlap/pipeline_variant.hpp"
#include "engine/experiments/shared/stream_workload.hpp"

namespace warpscope::experiments::overlap {

// Chooses the variants that a run times, and makes the charts, metrics and headline from the times.
class Report {
 public:
  Report(Context& context, const PipelineVariant& chosen, const Workload& workload);

  std::set<PipelineVariant> variants() const;

  void announce() const;
  void draw(const Times& times) const;
  void predict(Chart timeline, const Times& times) const;
  void conclude(const Times& times) const;
  void conclude_read_early(const Times& times, double wrong_share) const;

 private:
  trace::Model model_of(const PipelineVariant& variant, const Times& times) const;
  Chart against_streams(const Times& times) const;
  Chart side_by_side(const Times& times) const;
  std::vector<Metric> headline_metrics() const;
  void send_baselines(const Times& times) const;
  Text verdict(const Times& times) const;

  Context& context_;
  PipelineVariant chosen_;
  Workload workload_;
  std::set<int> stream_counts_;
};

// One lane for each stream. The spans are in the order of issue.
Chart timeline_chart(const PipelineVariant& variant, std::vector<Span> spans,
                     std::vector<HostCall> calls = {});

}  // namespace warpscope::experiments::overlap
