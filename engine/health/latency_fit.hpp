#pragma once

#include "engine/model/chart.hpp"

namespace warpscope::health {

// t = latency + size / bandwidth
struct LatencyFit {
  double latency_ms = 0;
  double gbps = 0;

  double half_speed_bytes() const { return latency_ms * gbps * 1e6; }
  double gbps_at(double bytes) const { return gbps * bytes / (bytes + half_speed_bytes()); }
};

// Fits points of GB/s against bytes, by least squares on the relative error of the time. Returns
// nothing unless there are points on both sides of the half-speed size.
std::optional<LatencyFit> fit_latency(const std::vector<Point>& rates);

// Adds the fit of its first series to a chart of such points, and marks the size of half speed.
std::optional<LatencyFit> add_latency_fit(Chart& chart);

}  // namespace warpscope::health
