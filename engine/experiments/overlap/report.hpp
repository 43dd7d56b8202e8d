#pragma once

#include "engine/core/sampling.hpp"
#include "engine/experiments/overlap/workload.hpp"

namespace warpscope::experiments::overlap {

// One way of doing the work.
struct Way {
  enum class Kind : std::uint8_t { pageable, pinned, both_copies };
  Kind kind = Kind::pinned;
  int streams = 1;
  Order order = Order::depth;

  std::string name() const;
  bool operator==(const Way&) const = default;
};

// Which ways a run times, and the charts, figures and sentence made from their times.
class Report {
 public:
  explicit Report(Context& context);

  const std::vector<Way>& ways() const { return ways_; }
  Way chosen() const { return pinned(streams_, order_); }

  void announce() const;
  // The times are in the order of ways().
  void draw(const std::vector<Samples>& times) const;
  void conclude(const std::vector<Samples>& times) const;

 private:
  static Way pinned(int streams, Order order);
  const Samples& time_of(const Way& way, const std::vector<Samples>& times) const;
  Chart against_streams(const std::vector<Samples>& times) const;
  Chart side_by_side(const std::vector<Samples>& times) const;
  std::vector<Metric> figures() const;

  Context& context_;
  int streams_;
  Order order_;
  std::vector<int> stream_counts_;
  std::vector<Way> ways_;
};

// One lane for each stream.
Chart timeline_chart(std::vector<Span> spans);

}  // namespace warpscope::experiments::overlap
