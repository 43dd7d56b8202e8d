#include "engine/health/latency_fit.hpp"

#include <algorithm>

namespace warpscope::health {

std::optional<LatencyFit> fit_latency(const std::vector<Point>& rates) {
  // Dividing the model by a point's own time gives latency · u + v / bandwidth = 1, which is linear
  // in the two unknowns.
  double uu = 0;
  double uv = 0;
  double vv = 0;
  double sum_u = 0;
  double sum_v = 0;
  for (const auto& point : rates) {
    const double u = point.y * 1e6 / point.x;
    const double v = point.y;
    uu += u * u;
    uv += u * v;
    vv += v * v;
    sum_u += u;
    sum_v += v;
  }
  const double determinant = uu * vv - uv * uv;
  if (rates.size() < 4 || !(determinant > 0)) return std::nullopt;
  const LatencyFit fit{(sum_u * vv - sum_v * uv) / determinant,
                       determinant / (sum_v * uu - sum_u * uv)};
  const auto [smallest, largest] = std::ranges::minmax(rates, {}, &Point::x);
  const bool is_spanned =
      fit.gbps > 0 && fit.half_speed_bytes() > smallest.x && 2 * fit.half_speed_bytes() < largest.x;
  return is_spanned ? std::optional(fit) : std::nullopt;
}

std::optional<LatencyFit> add_latency_fit(Chart& chart) {
  const auto fit = chart.series.empty() ? std::nullopt : fit_latency(chart.series.front().points);
  if (!fit) return fit;
  Series line{"fit",
              say("{latency} + size / {rate}",
                  {{"latency", fit->latency_ms, "ms"}, {"rate", fit->gbps, "GB/s"}}),
              Role::baseline, Series::Style::line, Origin::modelled};
  for (const auto& point : chart.series.front().points)
    line.points.push_back({point.x, fit->gbps_at(point.x)});
  chart.series.push_back(std::move(line));
  chart.marks["fit"] = {
      {.x = fit->half_speed_bytes(),
       .label = say("half speed at {size}", {{"size", fit->half_speed_bytes(), "B"}}),
       .origin = Origin::modelled}};
  return fit;
}

}  // namespace warpscope::health
