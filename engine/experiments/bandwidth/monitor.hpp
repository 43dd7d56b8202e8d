#pragma once

#include "engine/experiments/bandwidth/sweep.hpp"
#include "engine/health/link_findings.hpp"

namespace warpscope::experiments::bandwidth {

// A curve against time, with at most `most_points` points. When it is full, neighbouring points are
// merged in pairs. The worse is kept, so dips and peaks stay visible however long it runs.
class History {
 public:
  static constexpr std::size_t most_points = 512;

  explicit History(bool low_is_worse) : low_is_worse_(low_is_worse) {}

  void add(double seconds, double value, const Caveats& caveats = {});
  const std::vector<Point>& points() const { return points_; }

 private:
  Point worse(const Point& one, const Point& other) const {
    return (other.y < one.y) == low_is_worse_ ? other : one;
  }

  bool low_is_worse_;
  std::vector<Point> points_;
  std::size_t samples_per_point_ = 1;
  std::size_t samples_ = 0;
};

struct Watched {
  health::LinkEvidence evidence;
  std::function<health::Snapshot()> under_load;
};

// Verifies and times the copies repeatedly, for --seconds or until it is stopped. With a GPU,
// `copies` must be its upload and then its download.
void monitor(Context& context, const std::vector<Copy>& copies, std::size_t bytes,
             std::optional<Watched> gpu);

}  // namespace warpscope::experiments::bandwidth
