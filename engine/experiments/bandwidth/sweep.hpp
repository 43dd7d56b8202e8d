#pragma once

#include "engine/core/sampling.hpp"

// What the sweep over sizes is on either device.
namespace warpscope::experiments::bandwidth {

// From this size on, a copy's latency no longer shows in its speed.
inline constexpr double link_filling_bytes = 32e6;
// The size of copies that are not swept.
inline constexpr std::size_t steady_copy_bytes = 64 << 20;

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

// Measures the copies in turn at each size, and sends every point as it is known.
Rates sweep(Context& context, std::size_t largest, const std::vector<Copy>& copies,
            double progress_to = 1);

// How many copies to time together: enough to move `worthwhile` bytes, within a limit.
int batch_for(std::size_t bytes, double worthwhile, int most);

// Host memory with room for the pattern of the largest copy.
class PatternBuffer {
 public:
  PatternBuffer(Context& context, Memory memory, std::size_t largest);

  std::uint64_t* data() const { return words_.data(); }
  void fill(std::size_t bytes) const { write(bytes, 0); }
  void poison(std::size_t bytes) const { write(bytes, ~std::uint64_t{0}); }
  bool holds_pattern(std::size_t bytes) const;

 private:
  void write(std::size_t bytes, std::uint64_t flipped_bits) const;

  Buffer<std::uint64_t> words_;
  std::stop_token stop_;
};

}  // namespace warpscope::experiments::bandwidth
