#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <utility>

#include "engine/base/parallel.hpp"
#include "engine/measure/sampling.hpp"

// What the experiments of the kernel course share.
namespace warpscope::experiments::course {

inline Text group() { return say("Kernel course"); }

Parameter precision_parameter();
// On a logarithmic slider.
Parameter count_parameter(std::string name, Text label, Text help, double fallback, Range range);

inline bool is_double(const Context& context) { return context.word("precision") == "fp64"; }

// Calls work(float{}) or work(double{}).
void with_precision(const Context& context, const auto& work) {
  is_double(context) ? work(0.0) : work(0.0F);
}

// The powers of ten from `first` that are below `last`, and `last`.
std::vector<std::size_t> decades(std::size_t first, std::size_t last);
// How often to repeat a pass over so many bytes for a clock to resolve it.
int repeats_for(double bytes);

// For a variant on the CPU.
std::function<double()> timed_on_host(std::function<void()> work, int repeats = 1);
// One of `parts` equal measurements in a stretch of the progress bar.
Effort part_of(std::size_t part, std::size_t parts, Range stretch, double seconds, Text stage);

void for_each_index(const Context& context, std::size_t count, const auto& work) {
  parallel_ranges(count, context.stop_token(), [&](std::size_t begin, std::size_t end) {
    for (auto index = begin; index < end; ++index) work(index);
  });
}

bool holds_for_each_index(const Context& context, std::size_t count, const auto& holds) {
  std::atomic<bool> all = true;
  for_each_index(context, count, [&](std::size_t index) {
    if (!holds(index)) all = false;
  });
  return all;
}

// Milliseconds as so much work a second.
Samples as_rate(const Samples& times, double work);
Metric metric(std::string id, Text label, double value, std::string unit, int place = 0);
// With more digits than a figure usually shows.
Text with_digits(double value, int digits);

Axis log_axis(Text label, std::string unit = "");
// The whole numbers from 0, as categories, so that a map draws its cells apart.
Axis counting_axis(Text label, int count);
Mark peak_bandwidth(const Gpu& gpu, Mark::Shape shape);
Grid empty_grid(int rows, int columns);

// A kernel as the roofline sees it.
struct Work {
  double operations = 0;
  double bytes = 0;  // that it cannot avoid moving
  Samples times;
};

}  // namespace warpscope::experiments::course
