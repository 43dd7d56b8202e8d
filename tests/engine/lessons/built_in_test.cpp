// What each step of the built-in lessons says, against the charts that it shows with no GPU.
#include <fmt/format.h>

#include <numeric>

#include "engine/lessons/files.hpp"
#include "engine/model/mistake_marks.hpp"
#include "engine/results/recordings.hpp"
#include "tests/engine/lessons/shown_step.hpp"
#include "tests/support/figures.hpp"

namespace warpscope::test {
namespace {

using StepChecks = std::vector<void (*)(ShownStep&)>;
using enum Span::Kind;

constexpr double mebibyte = 1 << 20;

testing::Matcher<double> close_to(double value, double share = 1e-4) {
  return testing::DoubleNear(value, share * std::abs(value));
}

// One traced run is not the median of many.
testing::Matcher<double> about(double value) { return close_to(value, 0.03); }

double busy_time(const std::vector<Span>& spans) {
  return std::accumulate(spans.begin(), spans.end(), 0.0,
                         [](double sum, const Span& span) { return sum + span.end - span.start; });
}

bool any_at_once(const std::vector<Span>& some, const std::vector<Span>& others) {
  return std::ranges::any_of(some, [&](const Span& one) {
    return std::ranges::any_of(others, [&](const Span& other) {
      return (one.lane != other.lane || one.kind != other.kind) && one.start < other.end &&
             other.start < one.end;
    });
  });
}

bool is_staircase(const ShownStep& step) {
  const auto& all = step.chart().trace.spans();
  return !any_at_once(all, all);
}

double different_values(const Grid& grid, int first, int count, int stride) {
  std::set<float> values;
  for (int place = 0; place < count; ++place) values.insert(grid.cells.at(first + place * stride));
  return static_cast<double>(values.size());
}

// Both as the cells show it and as the row's name says it.
double sectors_in_row(const ShownStep& step, const std::string& variant, const std::string& verb) {
  const auto& names = step.chart().y.categories;
  for (int row = 0; row < std::ssize(names); ++row) {
    const double count = different_values(step.grid(), 32 * row, 32, 1);
    if (in_english(names[row]) == fmt::format("{}: {} {}", variant, count, verb)) return count;
  }
  return NAN;
}

double banks_in_column(const ShownStep& step) { return different_values(step.grid(), 0, 32, 32); }

double banks_with_rows_of(double length) {
  std::set<double> banks;
  for (int row = 0; row < 32; ++row) banks.insert(std::fmod(row * length, 32));
  return static_cast<double>(banks.size());
}

// The bars are bandwidths, and the text gives times.
double ms_of_bar(const ShownStep& step, const std::string& name) {
  const double n = number_parameter(step.run, "n");
  const int bytes = step.run.start.parameters.at("precision") == Value("fp64") ? 8 : 4;
  return 2 * n * n * bytes / step.bar(name) / 1e6;
}

double mean_of_cells(const Grid& grid) {
  auto cells = grid.cells;
  std::erase_if(cells, [](float cell) { return std::isnan(cell); });
  return std::accumulate(cells.begin(), cells.end(), 0.0) / static_cast<double>(cells.size());
}

// Of the squared norms, the share that lies within that many tiles of the diagonal.
double share_near_diagonal(const Grid& grid, int reach) {
  double near = 0;
  double all = 0;
  for (int index = 0; const double norm : grid.cells) {
    const double square = std::isnan(norm) ? 0 : norm * norm;
    const int distance = std::abs(index / grid.columns - index % grid.columns);
    near += distance > 0 && distance <= reach ? square : 0;
    all += distance > 0 ? square : 0;
    ++index;
  }
  return near / all;
}

double digits_of(const ShownStep& step, double sum) {
  return -std::log10(std::abs(sum / metric_of(step.run, "exact_sum") - 1));
}

const StepChecks pinned_checks{
    [](ShownStep& s) {
      const auto& curve = s.series("upload-pinned").points;
      EXPECT_THAT(s.said("h2d_gbps"), close_to(curve.back().y));
      EXPECT_GT(curve.back().y, s.series("upload-pageable").points.back().y);
      EXPECT_LT(curve.front().y, 0.05 * curve.back().y);
      EXPECT_GT(s.at("upload-pinned", mebibyte), 0.8 * curve.back().y);
      s.says("The horizontal dotted line is the link's raw rate");
      EXPECT_EQ(s.mark("limits").shape, Mark::Shape::horizontal);
      EXPECT_GT(s.mark("limits").y, curve.back().y);
    },
    [](ShownStep& s) {
      s.says("The grey line is a model");
      EXPECT_EQ(s.series("fit").role, Role::baseline);
      const double half = s.said("half_speed_bytes");
      const double fixed = s.said("fit_latency_ms");
      EXPECT_THAT(half, close_to(s.mark("fit").x));
      for (const auto& point : s.series("fit").points)
        EXPECT_THAT(point.x / point.y / 1e6, close_to(fixed * (1 + point.x / half), 1e-3));
    },
    [](ShownStep& s) {
      s.answer_is("It is copied twice");
      EXPECT_THAT(s.said("h2d_pageable_gbps"), close_to(s.bar("Pageable", "upload")));
      EXPECT_THAT(s.said("h2d_gbps"), close_to(s.bar("Pinned", "upload")));
      EXPECT_LT(s.bar("Pageable", "upload"), s.bar("Pinned", "upload") / 2);
    },
    [](ShownStep& s) {
      EXPECT_THAT(s.said("h2d_registered_gbps"), close_to(s.bar("Registered", "upload")));
      EXPECT_THAT(s.said("h2d_write_combined_gbps"), close_to(s.bar("Write-combined", "upload")));
    },
    [](ShownStep& s) {
      s.answer_is("Little or not at all");
      EXPECT_THAT(s.bar("Pinned", "upload"), close_to(s.bar("Pageable", "upload"), 0.2));
      EXPECT_THAT(1000 * s.said("h2d_latency_ms"), close_to(s.bar("Pinned", "upload")));
      EXPECT_THAT(in_english(s.chart().title), testing::ContainsRegex("of 8.*B$"));
    },
    [](ShownStep& s) {
      EXPECT_THAT(s.said("pageable_ms"), close_to(s.bar("Pageable")));
      EXPECT_THAT(s.said("serial_ms"), close_to(s.bar("Pinned")));
      for (const auto* way : {"4, depth first", "4, breadth first", "4, as a graph"})
        EXPECT_LT(s.bar(way), s.bar("Pinned"));
    },
    [](ShownStep& s) {
      s.answer_is("Several times as fast, or more");
      const auto& curve = s.series("within-card").points;
      EXPECT_THAT(s.said("d2d_gbps"), close_to(curve.back().y));
      EXPECT_GT(curve.back().y, 3 * s.said("h2d_gbps"));
      s.says("Smaller ones that fit in the L2 cache can be faster");
      const auto fastest = std::ranges::max(curve, {}, &Point::y);
      EXPECT_LT(fastest.x, s.chart().marks.at("limits").at(1).x);
    }};

const StepChecks overlap_checks{
    [](ShownStep& s) {
      EXPECT_THAT(s.said("upload_ms"), about(busy_time(s.spans(upload))));
      EXPECT_THAT(s.said("kernel_ms"), about(busy_time(s.spans(kernel))));
      EXPECT_THAT(s.said("download_ms"), about(busy_time(s.spans(download))));
      EXPECT_THAT(s.said("serial_ms"), about(s.end_of_timeline()));
      EXPECT_TRUE(is_staircase(s));
    },
    [](ShownStep& s) {
      EXPECT_THAT(s.said("serial_ms"), close_to(s.at("depth", 1)));
      EXPECT_THAT(s.said("both_copies_ms"), close_to(s.mark("limit").y));
      s.says("levels off, or even rises again");
      for (const auto* order : {"depth", "breadth"}) {
        const auto best = std::ranges::min(s.series(order).points, {}, &Point::y).y;
        EXPECT_GT(s.at(order, 1) - s.at(order, 4), 0.75 * (s.at(order, 1) - best));
        EXPECT_GT(best, s.mark("limit").y);
      }
    },
    [](ShownStep& s) {
      EXPECT_EQ(s.chart().y.categories.size(), number_parameter(s.run, "streams"));
      EXPECT_TRUE(any_at_once(s.spans(kernel), s.spans(upload)));
      EXPECT_THAT(s.said("overlapped_ms"), about(s.end_of_timeline()));
      EXPECT_THAT(s.said("serial_ms"), close_to(s.mark("limit").x));
      const auto issue = [](const Span& span) { return span.issued.value_or(NAN); };
      EXPECT_EQ(issue(std::ranges::max(s.spans(upload), {}, issue)) <
                    issue(std::ranges::min(s.spans(kernel), {}, issue)),
                s.run.start.parameters.at("order") == Value("breadth"));
    },
    [](ShownStep& s) {
      s.answer_is("Less than 3 times the speed");
      EXPECT_EQ(s.chart().y.categories.size(), 8);
      EXPECT_LT(s.said("speedup"), s.typed(3));
      EXPECT_THAT(s.said("speedup"), about(s.mark("limit").x / s.end_of_timeline()));
      // In chunks, and beside each other, the steps are a little slower than alone.
      EXPECT_THAT(s.said("kernel_ms"), close_to(busy_time(s.spans(kernel)), 0.1));
      EXPECT_THAT(s.said("upload_ms"), close_to(busy_time(s.spans(upload)), 0.1));
      EXPECT_GT(s.end_of_timeline(), std::max(s.said("kernel_ms"), s.said("upload_ms")));
      if (!s.is_as_it_opens) return;
      s.says("take equally long");
      EXPECT_THAT(s.said("kernel_ms"), about(s.said("upload_ms")));
    },
    [](ShownStep& s) {
      EXPECT_EQ(number_parameter(s.run, "size"), s.typed(4) * mebibyte);
      const double streams = s.said("streams");
      EXPECT_THAT(s.said("serial_ms"), close_to(s.at("depth", 1)));
      EXPECT_THAT(s.said("overlapped_ms"), close_to(s.at("depth", streams)));
      EXPECT_TRUE(is_drawn_in(s.run, "graph_ms", "ways"));
      s.says("It helps only when the chunks are many");
      EXPECT_EQ(s.said("graph_ms") < s.said("overlapped_ms"), streams >= 32);
      if (!s.is_as_it_opens) return;
      s.says("the calls cost more than the overlap saves");
      EXPECT_GT(s.said("overlapped_ms"), 1.2 * s.said("serial_ms"));
    },
    [](ShownStep& s) {
      s.answer_is("About as long as one stream");
      EXPECT_EQ(s.chart().y.categories.size(), 4);
      EXPECT_TRUE(is_staircase(s));
      EXPECT_THAT(s.said("overlapped_ms"), about(s.end_of_timeline()));
      EXPECT_THAT(s.said("serial_ms"), close_to(s.mark("limit").x));
      EXPECT_THAT(s.end_of_timeline(), about(s.mark("limit").x));
    },
    [](ShownStep& s) {
      s.says("still give the right answer");
      EXPECT_TRUE(is_verified(s.run));
      EXPECT_THAT(s.said("overlapped_ms"), about(s.end_of_timeline()));
      EXPECT_GT(s.end_of_timeline(), 1.1 * s.said("faultless_ms"));
      EXPECT_FALSE(any_at_once(s.spans(kernel), s.chart().trace.spans()));
    },
    [](ShownStep& s) {
      s.answer_is("We read whatever the buffer held before");
      s.says("The red line is the read");
      const auto& read = s.mark(layer_of_mistakes);
      const auto first = s.spans(upload).front();
      EXPECT_LT(read.x, std::lerp(first.start, first.end, 0.1));
      for (const auto& span : s.chart().trace.spans()) EXPECT_LE(span.returned, read.x);
      EXPECT_LT(read.x, s.spans(download).front().start);
      EXPECT_THAT(in_english(read.label), HasSubstr("0 of 4"));
      EXPECT_EQ(s.said("wrong_percent"), 100);
      const auto& wait = s.chart().trace.calls().back();
      EXPECT_EQ(wait.name.text(), "cudaDeviceSynchronize");
      EXPECT_GE(wait.start, read.x);
    }};

const StepChecks threads_checks{
    [](ShownStep& s) {
      EXPECT_EQ(s.chart().y.categories.size(), 1);
      EXPECT_THAT(s.said("time_ms"), about(s.end_of_timeline()));
      EXPECT_GT(busy_time(s.spans(upload)) + busy_time(s.spans(download)),
                0.95 * s.end_of_timeline());
    },
    [](ShownStep& s) {
      EXPECT_THAT(s.said("one_thread_ms"), close_to(s.at("right", 1)));
      EXPECT_THAT(s.said("time_ms"), close_to(s.at("right", s.said("threads"))));
      EXPECT_THAT(s.said("speedup"), close_to(s.at("right", 1) / s.said("time_ms")));
      EXPECT_THAT(s.at("right", 32), close_to(s.at("right", 4), 0.1));
    },
    [](ShownStep& s) {
      EXPECT_EQ(s.chart().y.categories.size(), s.said("threads"));
      EXPECT_THAT(s.said("time_ms"), about(s.end_of_timeline()));
      EXPECT_FALSE(any_at_once(s.spans(upload), s.spans(upload)));
      EXPECT_TRUE(any_at_once(s.spans(upload), s.spans(download)));
    },
    [](ShownStep& s) {
      s.answer_is("One");
      EXPECT_EQ(s.chart().y.categories.size(), s.typed(16));
      EXPECT_TRUE(is_staircase(s));
      s.says("The median time is {time_ms}");
      s.says("One traced run, as in the timeline, can take longer");
      EXPECT_THAT(s.chart().caption.values,
                  testing::Contains(Argument("median", s.said("time_ms"), "ms")));
      EXPECT_THAT(s.end_of_timeline() / s.said("time_ms"), close_to(1.1, 0.09));
      EXPECT_LT(s.said("no_mistake_ms"), 0.7 * s.said("time_ms"));
    },
    [](ShownStep& s) {
      EXPECT_TRUE(is_verified(s.run));
      EXPECT_THAT(s.said("no_mistake_ms"), close_to(s.bar("No mistake")));
      for (const auto* mistake : {"Default stream", "Allocating inside"})
        EXPECT_GT(s.bar(mistake), 1.5 * s.bar("No mistake"));
    },
    [](ShownStep& s) {
      s.answer_is("One thread");
      EXPECT_EQ(number_parameter(s.run, "size"), s.typed(1) * mebibyte);
      EXPECT_EQ(s.said("threads"), s.typed(16));
      EXPECT_THAT(s.said("one_thread_ms"), close_to(s.at("right", 1)));
      EXPECT_THAT(s.said("time_ms"), close_to(s.at("right", 16)));
      EXPECT_GT(s.at("right", 16), 2 * s.at("right", 1));
    },
    [](ShownStep& s) {
      for (const int place : {0, 1}) {
        EXPECT_EQ(s.chart(place).origin, Origin::quoted);
        EXPECT_EQ(s.grid(place).rows, 4);
        EXPECT_THAT(in_english(s.chart(place).caption),
                    HasSubstr(fmt::format("4 × RTX {} Ada", s.typed(6000))));
      }
      // As the next step says.
      EXPECT_THAT(mean_of_cells(s.grid(0)) / mean_of_cells(s.grid(1)), close_to(1.2, 0.1));
    },
    [](ShownStep& s) {
      s.answer_is("It is many times as fast");
      EXPECT_THAT(in_english(s.chart(0).title), testing::StartsWith("Direct"));
      EXPECT_GT(mean_of_cells(s.grid(1)), 5 * mean_of_cells(s.grid(0)));
    }};

const StepChecks coalescing_checks{
    [](ShownStep& s) {
      s.answer_is("Longer");
      EXPECT_THAT(s.said("copy_ms"), close_to(ms_of_bar(s, "Copy")));
      EXPECT_THAT(s.said("strided_write_ms"), close_to(ms_of_bar(s, "Strided write")));
      EXPECT_LT(s.bar("Strided write"), s.bar("Copy") / 2);
    },
    [](ShownStep& s) {
      s.answer_is("32");
      EXPECT_EQ(sectors_in_row(s, "Copy", "read"), s.typed(4));
      EXPECT_EQ(sectors_in_row(s, "Strided write", "written"), s.typed(32));
    },
    [](ShownStep& s) { EXPECT_GT(s.bar("Strided read"), 1.5 * s.bar("Strided write")); },
    [](ShownStep& s) {
      EXPECT_EQ(s.grid().columns, s.typed(32));
      for (const auto* verb : {"read", "written"})
        EXPECT_EQ(sectors_in_row(s, "Tile, bank conflicts", verb), sectors_in_row(s, "Copy", verb));
    },
    [](ShownStep& s) {
      s.answer_is("32");
      EXPECT_EQ(different_values(s.grid(), 0, 32, 1), s.typed(32));
      EXPECT_EQ(s.grid().cells.at(static_cast<int>(s.typed(33)) - 1), s.typed(0));
      EXPECT_EQ(32 - banks_in_column(s), s.typed(31));
      EXPECT_THAT(in_english(s.chart().title), HasSubstr("32-way"));
    },
    [](ShownStep& s) {
      s.answer_is("33");
      EXPECT_EQ(banks_in_column(s), s.typed(32));
      EXPECT_EQ(banks_with_rows_of(s.typed(33)), banks_in_column(s));
      EXPECT_EQ(s.grid().cells.at(32), 1);
      EXPECT_EQ(32 / banks_with_rows_of(s.typed(48)), s.typed(16));
      EXPECT_EQ(banks_with_rows_of(s.typed(64)), 1);
    },
    [](ShownStep& s) {
      EXPECT_THAT(s.said("padded_tile_ms"), close_to(ms_of_bar(s, "Padded tile")));
      EXPECT_THAT(s.said("best_ms"), close_to(ms_of_bar(s, "Ours: wide tile")));
      EXPECT_THAT(s.said("memcpy_ms"), close_to(ms_of_bar(s, "Copy, by cudaMemcpy")));
      EXPECT_GT(s.bar("Padded tile"), s.bar("Tile, bank conflicts"));
      EXPECT_GT(s.bar("Ours: wide tile"), s.bar("Padded tile"));
    }};

// The running sum's axes count millions.
const StepChecks reduction_checks{
    [](ShownStep& s) {
      EXPECT_EQ(s.series("loop").points.back().x, 100);
      EXPECT_THAT(s.at("exact", 100), close_to(100 * s.typed(1.23)));
      EXPECT_THAT(s.said("exact_sum"), close_to(1e6 * s.at("exact", 100)));
      EXPECT_THAT(s.said("sequential_sum"), close_to(1e6 * s.at("loop", 100)));
      EXPECT_THAT(s.said("stuck_at"), close_to(1e6 * s.mark("stuck").x));
      for (const auto& point : s.series("loop").points)
        EXPECT_EQ(point.y == s.at("loop", 100), point.x >= s.mark("stuck").x) << point.x;
    },
    [](ShownStep& s) {
      EXPECT_THAT(s.said("sequential_sum"), close_to(1e6 * s.at("loop", 100)));
      EXPECT_EQ(std::numeric_limits<float>::digits, s.typed(24));
      EXPECT_EQ(std::numeric_limits<double>::digits, s.typed(53));
      EXPECT_EQ(std::nextafter(0x1p25F, HUGE_VALF) - 0x1p25F, s.typed(4));
      const double slope = s.at("loop", 20) - s.at("loop", 19);
      const double added = s.typed(1.23);
      const double rounded = s.typed(2);
      EXPECT_THAT(slope, close_to(s.is_as_it_opens ? rounded : added, 1e-3));
      EXPECT_THAT(s.at("loop", 100), close_to(s.is_as_it_opens ? 0x1p25 / 1e6 : 100 * added));
    },
    [](ShownStep& s) {
      s.answer_is("7");
      EXPECT_EQ(s.grid().rows, s.typed(7));
      EXPECT_EQ(s.grid().columns, s.typed(128));
      EXPECT_EQ(s.grid().columns, std::pow(s.typed(2), 7));
      int additions = 0;
      for (const auto& round : s.chart().y.categories) {
        const auto name = in_english(round);
        additions += std::stoi(name.substr(name.find(':') + 1));
      }
      EXPECT_EQ(additions, s.typed(127));
    },
    [](ShownStep& s) {
      EXPECT_THAT(digits_of(s, s.said("rung_1_sum")), close_to(s.bar("1 Global tree"), 1e-3));
      for (const auto& series : s.chart().series) {
        const auto& point = series.points.at(0);
        EXPECT_EQ(point.y < 3, point.x <= s.typed(7)) << point.x;
      }
      EXPECT_GT(s.bar(fmt::format("{} Global tree", s.typed(1))), s.bar("0 CPU loop"));
    },
    [](ShownStep& s) {
      s.answer_is("Several digits change");
      EXPECT_NE(s.said("block"), s.typed(128));
      const auto row = s.chart().table.value_or(Table()).rows.at(2);
      EXPECT_EQ(to_string(row.at(0)), fmt::format("{} Global tree", s.typed(1)));
      EXPECT_EQ(std::stod(to_string(row.at(1))), s.said("rung_1_sum"));
      constexpr double sum_of_blocks_of_128 = 123633392;
      EXPECT_GT(std::abs(s.said("rung_1_sum") / sum_of_blocks_of_128 - 1), 1e-3);
    },
    [](ShownStep& s) {
      EXPECT_THAT(digits_of(s, s.said("rung_8_sum")),
                  close_to(s.bar(fmt::format("{} Two passes", s.typed(8))), 1e-3));
      EXPECT_GT(s.bar("8 Two passes"), 6);
      // The bar stops at all the digits that a float has.
      EXPECT_EQ(static_cast<float>(s.said("best_sum")), static_cast<float>(s.said("exact_sum")));
      EXPECT_THAT(s.bar("Ours"), close_to(std::log10(0x1p24)));
    },
    [](ShownStep& s) {
      s.answer_is("The speed of its memory");
      EXPECT_THAT(s.said("cpu_ms"), close_to(s.bar("0 CPU loop")));
      EXPECT_THAT(s.said("best_ms"), close_to(s.bar("Ours", "Kernels")));
      EXPECT_THAT(s.said("cub_ms"), close_to(s.bar("CUB", "Kernels")));
      EXPECT_THAT(s.bar("Ours", "Kernels") / s.mark("limit").x, close_to(1.1, 0.09));
      EXPECT_GT(s.bar("1 Global tree", "Whole call"), 3 * s.bar("1 Global tree", "Kernels"));
    }};

const StepChecks tiles_checks{
    [](ShownStep& s) {
      EXPECT_EQ(s.grid().rows * s.said("tile"), number_parameter(s.run, "n"));
      EXPECT_GT(share_near_diagonal(s.grid(), 2), 0.99);
    },
    [](ShownStep& s) {
      EXPECT_GT(s.said("tau"), 0);
      double kept = 0;
      for (const float cell : s.grid().cells) kept += std::isnan(cell) ? 0 : cell;
      EXPECT_EQ(s.said("kept_products"), kept);
    },
    [](ShownStep& s) {
      EXPECT_EQ(s.chart().x.scale, Axis::Scale::log);
      EXPECT_EQ(s.chart().y.scale, Axis::Scale::log);
      const auto& errors = s.series("error").points;
      EXPECT_TRUE(std::ranges::is_sorted(errors, {}, &Point::y));
      EXPECT_THAT(s.said("rounding_error"), close_to(errors.front().y, 0.01));
      s.says("The dashed line is a bound");
      EXPECT_EQ(s.series("bound").style, Series::Style::dashed);
      const auto& bounds = s.series("bound").points;
      for (const auto& error : errors) {
        const auto bound = std::ranges::lower_bound(bounds, 0.999 * error.x, {}, &Point::x);
        EXPECT_LE(error.y, (bound == bounds.end() ? bounds.back() : *bound).y + errors.front().y);
      }
    },
    [](ShownStep& s) {
      s.answer_is("Far less than 100 times as fast");
      EXPECT_EQ(s.said("n"), 1024);
      const auto point = s.series("speedup").points.front();
      EXPECT_THAT(point.x, close_to(1, 0.2));
      EXPECT_THAT(s.at("ideal", point.x), close_to(s.typed(100), 0.2));
      EXPECT_LT(point.y, 10);
    },
    [](ShownStep& s) {
      EXPECT_THAT(s.said("time_ms"), about(s.bar("Norms") + s.bar("Planning") + s.bar("Product")));
      EXPECT_THAT(s.said("speedup"), close_to(s.said("dense_ms") / s.said("time_ms")));
      s.says("so they only double");
      EXPECT_THAT(metric_of(s.run, "kept_products") / s.said("n"), close_to(1.8, 0.06));
    },
    [](ShownStep& s) {
      EXPECT_LT(metric_of(s.run, "kept_products"), metric_of(s.run, "total_products") / 2);
      EXPECT_GT(s.said("speedup"), 2);
      EXPECT_THAT(s.said("relative_error"), close_to(s.bar("Both together")));
      EXPECT_THAT(s.bar("Skipping"), close_to(s.typed(1), 0.5));
    },
    [](ShownStep& s) {
      s.answer_is("Almost none");
      EXPECT_GT(s.said("kept_products"), 0.99 * std::pow(s.grid().rows, 3));
      EXPECT_LT(share_near_diagonal(s.grid(), 4), 0.35);
    },
    [](ShownStep& s) {
      const auto in_title = [&](int place) {
        return std::get<Quantity>(s.chart(place).title.values.at(0).value).value;
      };
      EXPECT_EQ(s.said("kept_products_before"), in_title(0));
      EXPECT_EQ(s.said("kept_products"), in_title(1));
      EXPECT_LT(in_title(1), in_title(0) / 2);
      EXPECT_GT(share_near_diagonal(s.grid(1), 4), 2 * share_near_diagonal(s.grid(0), 4));
      EXPECT_LT(s.said("relative_error"), 1e-4);
    }};

}  // namespace

TEST(BuiltInLessons, SayOnlyWhatTheirChartsShow) {
  const std::map<std::string, StepChecks> checks{
      {"pinned", pinned_checks},       {"overlap", overlap_checks},
      {"threads", threads_checks},     {"coalescing", coalescing_checks},
      {"reduction", reduction_checks}, {"tiles", tiles_checks}};
  const auto experiments = real_engine().descriptions();
  const auto recordings = Recordings::built_in();
  for (const auto& name : lessons::built_in_names()) {
    const auto lesson = lessons::load_lesson(name, "en", experiments);
    // Those with programs are checked in truth_test.cpp.
    if (std::ranges::count(lesson.steps, "program", &lessons::Step::experiment) > 0) continue;
    ASSERT_TRUE(checks.contains(name)) << name;
    auto check = checks.at(name).begin();
    for (int index = 0; index < std::ssize(lesson.steps); ++index) {
      const auto& step = lesson.steps[index];
      if (step.experiment.empty()) continue;
      ASSERT_NE(check, checks.at(name).end()) << name;
      for (const auto& variant : step.variants()) {
        SCOPED_TRACE(
            fmt::format("{}, step {}, {}", name, index + 1, testing::PrintToString(variant)));
        const auto* run = recordings.exactly(
            step.experiment,
            resolve(find_description(experiments, step.experiment)->parameters, variant));
        ASSERT_NE(run, nullptr);
        ShownStep shown(lesson, index, *run, variant == step.variants().front());
        (*check)(shown);
        EXPECT_THAT(shown.unchecked(), testing::IsEmpty());
      }
      ++check;
    }
    EXPECT_EQ(check, checks.at(name).end()) << name;
  }
}

TEST(BuiltInLessons, HaveTheSameNumbersInChinese) {
  const auto experiments = real_engine().descriptions();
  for (const auto& name : lessons::built_in_names()) {
    const auto english = lessons::load_lesson(name, "en", experiments);
    const auto chinese = lessons::load_lesson(name, "zh", experiments);
    for (int index = 0; index < std::ssize(english.steps); ++index)
      EXPECT_EQ(numbers_in(prose_of_step(chinese, index)),
                numbers_in(prose_of_step(english, index)))
          << name << ", step " << index + 1;
  }
}

}  // namespace warpscope::test
