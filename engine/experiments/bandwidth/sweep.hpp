#pragma once

#include "engine/experiments/shared/pattern_buffer.hpp"

// The sweep over copy sizes, which the CPU and GPU versions share.
namespace warpscope::experiments::bandwidth {

// From this size on, a copy's latency no longer shows in its speed.
inline constexpr double link_filling_bytes = 32e6;

// One kind of copy, and the series that shows it.
struct Copy {
  std::string chart;
  Series series;
  // The variant's milliseconds are those of one copy of this size.
  std::function<Variant(std::size_t bytes)> variant;
};

// An empty chart of GB/s against size, with the series of those copies that name it.
Chart sweep_chart(std::string id, Text title, std::size_t largest, const std::vector<Copy>& copies);

// In GB/s, for each copy.
struct Rates {
  std::vector<std::vector<Point>> curves;
  std::vector<Samples> at_largest;
};

// Stands in for measure(), so that more can be timed in the same rounds at some size.
using MeasureAtSize = std::function<std::vector<Samples>(
    std::size_t bytes, const std::vector<Variant>& variants, const Effort& effort)>;

// Measures the copies at each size, with their samples interleaved, and sends each point as soon as
// it is known.
Rates sweep(Context& context, std::size_t largest, const std::vector<Copy>& copies,
            double progress_to = 1, const MeasureAtSize& measure_at = {});

}  // namespace warpscope::experiments::bandwidth
