#pragma once

#include <span>

#include "tests/support/runs.hpp"

// Checks of a run's figures against each other. They hold for a live run and for a recording alike,
// however fast the machine was.
namespace warpscope::test {

double number_parameter(const Run& run, const std::string& name);
// Throws if the run lacks the series, or if that is empty.
const std::vector<Point>& points_of(const Run& run, const std::string& chart,
                                    const std::string& series);
// Of all the chart's measured series. Throws if there are none.
std::vector<double> measured_values(const Run& run, const std::string& chart);
// Of at least one value.
double quantile_of(std::vector<double> values, double share);

// The metric is positive, and is the median of the samples behind one of the chart's points.
testing::AssertionResult is_drawn_in(const Run& run, const std::string& metric,
                                     const std::string& chart);

// For `roofline`: the roofs are drawn as the metrics give them, and no kernel lies above its own.
void expect_kernels_below_roofs(const Run& run);

// For `roofline`: the chosen kernel has the same value as its point of the sweep.
void expect_chosen_kernel_on_its_sweep(const Run& run);

// For a sweep of `bandwidth`: the bars of pageable and pinned memory are points of the curves.
void expect_copy_bars_on_their_curves(const Run& run);

// For the experiments that trace: each timeline's caption gives its own length and the page's
// median. Returns the largest relative difference between the two.
double expect_timeline_to_name_its_times(const Run& run);

// The metric has every caveat of those that it is computed from.
void expect_caveats_of(const Run& run, const std::string& metric,
                       const std::vector<std::string>& sources);

// For `overlap`: the times are those of the charts, and `model_ms` is what the model gives for the
// steps that were timed alone.
void expect_consistent_overlap_figures(const Run& run);

// For runs of `overlap`: the prediction over the measurement at each stream count. Each is the
// median over the runs, as the other users of a host disturb a single one.
std::vector<double> predicted_over_measured(std::span<const Run> runs);
// What docs/performance.md promises of those at 1 GiB.
testing::Matcher<std::vector<double>> within_ten_percent_from_1_to_64_streams();

}  // namespace warpscope::test
