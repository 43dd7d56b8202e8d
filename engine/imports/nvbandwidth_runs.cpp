#include <algorithm>
#include <array>

#include "engine/health/surroundings.hpp"
#include "engine/imports/nvbandwidth.hpp"
#include "engine/model/bars.hpp"

namespace warpscope::imports {
namespace {

using Test = NvbandwidthOutput::Test;
using GpuValues = std::vector<std::optional<double>>;  // one for each GPU

bool mentions(const Test& test, std::string_view word) {
  return test.name.find(word) != std::string::npos;
}

// A test that gives one value for each GPU.
struct RowTest {
  std::string name;
  std::string chart;
  Text label;
  Role role;
  std::string metric;
  int headline = 0;
};

std::vector<RowTest> row_tests() {
  std::vector<RowTest> all;
  for (const std::string by : {"_ce", "_sm"}) {
    const bool is_engine = by == "_ce";
    const auto add = [&](const std::string& name, const std::string& chart, Text label, Role role,
                         std::string metric = "", int headline = 0) {
      all.push_back({name + by, chart + (is_engine ? "-engine" : "-kernel"), std::move(label), role,
                     std::move(metric), is_engine ? headline : 0});
    };
    add("host_to_device_memcpy", "alone", say("Upload"), Role::upload,
        is_engine ? "h2d_gbps" : "h2d_kernel_gbps", 1);
    add("device_to_host_memcpy", "alone", say("Download"), Role::download,
        is_engine ? "d2h_gbps" : "d2h_kernel_gbps", 2);
    add("host_to_device_bidirectional_memcpy", "alone", say("Upload, both at once"), Role::upload,
        is_engine ? "h2d_both_gbps" : "both_kernel_gbps");
    add("device_to_host_bidirectional_memcpy", "alone", say("Download, both at once"),
        Role::download, is_engine ? "d2h_both_gbps" : "");
    add("host_to_all_memcpy", "together", say("Upload"), Role::upload);
    add("all_to_host_memcpy", "together", say("Download"), Role::download);
    add("host_to_all_bidirectional_memcpy", "together", say("Upload, both at once"), Role::upload);
    add("all_to_host_bidirectional_memcpy", "together", say("Download, both at once"),
        Role::download);
    add("all_to_one_write", "fan", say("All write to it"), Role::first);
    add("all_to_one_read", "fan", say("All read from it"), Role::second);
    add("one_to_all_write", "fan", say("It writes to all"), Role::second);
    add("one_to_all_read", "fan", say("It reads from all"), Role::first);
  }
  all.push_back(
      {"device_local_copy", "card", say("Device to device"), Role::kernel, "d2d_gbps", 3});
  all.push_back(
      {"host_device_latency_sm", "latency", say("A kernel reads the host"), Role::kernel});
  return all;
}

struct RowChart {
  std::string id;
  Text title;
  Text sheet;
  Text caption;
};

std::vector<RowChart> row_charts() {
  const auto one_direction =
      say("Where both directions run at once, the value is for one direction.");
  const auto summed = say("Each value is the sum over the other GPUs.");
  return {{"alone-engine", say("By copy engine, GB/s"), say("Alone"), one_direction},
          {"alone-kernel", say("By kernel, GB/s"), say("Alone"), one_direction},
          {"together-engine", say("All GPUs at once, by copy engine, GB/s"), say("All at once"),
           one_direction},
          {"together-kernel", say("All GPUs at once, by kernel, GB/s"), say("All at once"),
           one_direction},
          {"fan-engine", say("With all its peers, by copy engine, GB/s"),
           say("One GPU and all peers"), summed},
          {"fan-kernel", say("With all its peers, by kernel, GB/s"), say("One GPU and all peers"),
           summed},
          {"card", say("Device to device, GB/s"), say("Others"), say("Bytes are counted once.")},
          {"latency", say("Latency of one load, µs"), say("Others"),
           say("Converted from nvbandwidth's nanoseconds.")},
          {"more", say("Other tests, as nvbandwidth reports them"), say("Others"), {}}};
}

// Bars for one GPU, and a map of tests against GPUs for several.
Chart draw_rows(const RowChart& kind, const std::vector<std::pair<RowTest, GpuValues>>& rows) {
  const double factor = kind.id == "latency" ? 1e-3 : 1;
  const auto scale = kind.id == "latency" ? health::latency_scale()
                     : kind.id == "more"  ? Axis{say("Metric")}
                                          : health::bandwidth_scale();
  std::size_t gpus = 0;
  std::vector<Bar> bars;
  for (const auto& [test, per_gpu] : rows) {
    gpus = std::max(gpus, per_gpu.size());
    if (const auto first = per_gpu.front())
      bars.push_back({test.label, test.role, {0, factor * *first}});
  }
  auto chart = bars_chart(kind.id, kind.title, kind.sheet, 0, scale, bars);
  chart.caption = kind.caption;
  if (gpus == 1) return chart;
  chart = {.id = kind.id,
           .kind = Chart::Kind::heatmap,
           .title = kind.title,
           .sheet = kind.sheet,
           .row = kind.id.ends_with("-kernel") || kind.id == "latency",
           .x = {.label = say("GPU"), .scale = Axis::Scale::categories},
           .y = {.scale = Axis::Scale::categories},
           .colour = scale,
           .caption = kind.caption};
  for (const int gpu : gpu_numbers(gpus))
    chart.x.categories.push_back(verbatim(std::to_string(gpu)));
  auto& grid = chart.grid.emplace(Grid{static_cast<int>(rows.size()), static_cast<int>(gpus)});
  for (const auto& [test, per_gpu] : rows) {
    chart.y.categories.push_back(test.label);
    for (std::size_t gpu = 0; gpu < gpus; ++gpu)
      grid.cells.push_back(
          static_cast<float>(factor * (gpu < per_gpu.size() ? per_gpu[gpu].value_or(NAN) : NAN)));
  }
  return chart;
}

GpuValues values_of(const NvbandwidthOutput& output, const std::string& name) {
  const auto test = std::ranges::find(output.tests, name, &Test::name);
  return test == output.tests.end() ? GpuValues() : test->grids.front().front();
}

void judge_gpus(const NvbandwidthOutput& output, const char* alone_test, const char* together_test,
                const Text& direction, Run& run) {
  const auto alone = values_of(output, alone_test);
  const auto together = values_of(output, together_test);
  const auto model_of = [&](std::size_t gpu) {
    return gpu < output.gpus.size() ? output.gpus[gpu] : "";
  };
  std::vector<int> slowed;
  for (std::size_t gpu = 0; gpu < alone.size(); ++gpu) {
    const double own = alone[gpu].value_or(NAN);
    double best = 0;
    for (std::size_t other = 0; other < alone.size(); ++other)
      best = std::max(best, model_of(other) == model_of(gpu) ? alone[other].value_or(0) : 0);
    if (own < 0.75 * best) {
      run.apply(
          finding(Severity::warning,
                  say("GPU {gpu} is much slower than the others at {direction}.",
                      {{"gpu", gpu}, {"direction", direction}}),
                  say("It reaches {own}, and the fastest GPU of the same model reaches {best}.",
                      {{"own", own, "GB/s"}, {"best", best, "GB/s"}}),
                  say("Run warpscope-cli run --suite health on that machine. It shows whether the "
                      "slot is narrow or the PCIe link trained down.")));
    }
    if (gpu < together.size() && together[gpu].value_or(NAN) < 0.75 * own)
      slowed.push_back(static_cast<int>(gpu));
  }
  if (slowed.empty() || alone.size() < 2) return;
  run.apply(finding(Severity::info,
                    say("GPUs {gpus} slow down when all GPUs run {direction} at once.",
                        {{"gpus", listed(slowed)}, {"direction", direction}}),
                    say("Each keeps less than three quarters of the speed that it has alone."),
                    say("Either they share a PCIe uplink, or host memory is the limit. To find out "
                        "which, run warpscope-cli run bandwidth --mode all-cards.")));
}

void add_host_findings(const NvbandwidthOutput& output, Run& run) {
  judge_gpus(output, "host_to_device_memcpy_ce", "host_to_all_memcpy_ce", say("uploads"), run);
  judge_gpus(output, "device_to_host_memcpy_ce", "all_to_host_memcpy_ce", say("downloads"), run);
  const bool has_pairs =
      std::ranges::any_of(output.tests, [](const Test& test) { return is_square_test(test.name); });
  if (!has_pairs && output.gpus.size() > 1 &&
      std::ranges::all_of(output.gpus, health::is_geforce)) {
    run.apply(finding(Severity::good,
                      say("There are no GPU-to-GPU results, which is normal on GeForce GPUs."),
                      say("They have no peer access, so nvbandwidth skips (waives) those tests.")));
  }
  run.apply(finding(Severity::not_checked,
                    say("The PCIe generation and width of the GPUs were not checked."),
                    say("nvbandwidth does not print the state of the link."),
                    say("Run warpscope-cli run --suite health on that machine.")));
  for (const auto& error : output.errors) {
    run.apply(finding(Severity::error, say("nvbandwidth reported an error."), verbatim(error),
                      say("If the error mentions the pattern, data arrived wrong: run "
                          "warpscope-cli run --suite health on that machine.")));
    run.end = {Status::failed, say("nvbandwidth reported an error.")};
  }
}

void note_rows_left_out(std::size_t count, Run& run) {
  if (count == 0) return;
  run.apply(Note{Note::Kind::warning,
                 say("Rows of results that no chart has a place for were left out: {count}.",
                     {{"count", count}})});
}

Run host_run(const NvbandwidthOutput& output, const std::string& tool) {
  auto run = imported_run("bandwidth", tool, output.gpus);
  const auto known = row_tests();
  std::map<std::string, std::vector<std::pair<RowTest, GpuValues>>> by_chart;
  auto left_out = output.surplus_rows;
  for (const auto& test : output.tests) {
    if (is_square_test(test.name)) continue;
    const auto found = std::ranges::find(known, test.name, &RowTest::name);
    const auto kind = found != known.end()
                          ? *found
                          : RowTest{test.name, "more", verbatim(test.name), Role::baseline};
    const auto& per_gpu = test.grids.front().front();
    auto& rows = by_chart[kind.chart];
    const bool has_room = rows.size() < 64;
    if (has_room) rows.emplace_back(kind, per_gpu);
    left_out += test.grids.size() - has_room;
    if (const auto first = per_gpu.front(); first && !kind.metric.empty()) {
      const std::vector<Argument> what{{"what", kind.label}};
      const auto label = mentions(test, "_sm") ? say("{what}, by kernel", what)
                         : per_gpu.size() > 1  ? say("{what}, GPU 0", what)
                                               : kind.label;
      run.apply(imported_rate(kind.metric, label, *first, kind.headline));
    }
  }
  for (const auto& kind : row_charts()) {
    if (by_chart.contains(kind.id)) run.apply(draw_rows(kind, by_chart[kind.id]));
  }
  note_rows_left_out(left_out, run);
  auto uploads = values_of(output, "host_to_device_memcpy_ce");
  std::erase(uploads, std::nullopt);
  if (!uploads.empty()) {
    const auto [low, high] = std::ranges::minmax(uploads);
    const std::vector<Argument> values{{"count", uploads.size()},
                                       {"low", low.value_or(0), "GB/s"},
                                       {"high", high.value_or(0), "GB/s"}};
    run.apply(headline(
        uploads.size() == 1
            ? say("nvbandwidth measured {low} host to device, from pinned memory.", values)
            : say("nvbandwidth measured {low} to {high} host to device on the {count} GPUs.",
                  values)));
  }
  add_host_findings(output, run);
  return run;
}

// The row is the GPU that does the work, so in a test of reads the data goes from column to row.
// The arrows in its headings say otherwise for the copy engine, and are not to be trusted.
void add_pair_maps(const Test& test, Run& run) {
  const bool reads = mentions(test, "read") || mentions(test, "latency");
  const bool by_kernel = test.name.ends_with("_sm");
  const auto means = (reads       ? by_kernel ? say("Kernel reads") : say("Copy engine reads")
                            : by_kernel ? say("Kernel writes")
                                  : say("Copy engine writes"));
  for (std::size_t index = 0;
       index < std::min<std::size_t>(test.grids.size(), 3) && run.charts.size() < 60; ++index) {
    const auto gpus = gpu_numbers(test.grids[index].size());
    const auto id = test.name + (index > 0 ? "-" + std::to_string(index + 1) : "");
    Chart chart;
    if (mentions(test, "latency")) {
      chart = health::pair_map(id, say("Latency of one load, µs"), say("Latency"), gpus,
                               pairs_of(test.grids[index], 1e-3, true), health::latency_scale());
      chart.caption = say("Converted from nvbandwidth's nanoseconds.");
    } else if (mentions(test, "bidirectional")) {
      const std::array titles{say("{means}, GB/s in one direction", {{"means", means}}),
                              say("The same, seen from the other GPU"),
                              say("The sum of both directions")};
      chart = health::pair_map(
          id, titles.at(index),
          by_kernel ? say("Bidirectional, kernel") : say("Bidirectional, copy engine"), gpus,
          pairs_of(test.grids[index], 1, reads != (index == 1)), health::bandwidth_scale());
      chart.row = reads;
    } else {
      chart =
          health::pair_map(id, say("{means}, GB/s", {{"means", means}}), say("Unidirectional"),
                           gpus, pairs_of(test.grids[index], 1, reads), health::bandwidth_scale());
      chart.row = by_kernel;
      chart.caption = say("From and To follow the data, not the arrows that nvbandwidth prints.");
    }
    run.apply(std::move(chart));
  }
}

Run pair_run(const NvbandwidthOutput& output, const std::string& tool) {
  auto run = imported_run("peer", tool, output.gpus);
  std::optional<health::PairMatrix> unidirectional;
  std::size_t left_out = 0;
  for (const auto& test : output.tests) {
    if (!is_square_test(test.name)) continue;
    const auto charts_before = run.charts.size();
    add_pair_maps(test, run);
    left_out +=
        (test.grids.size() - (run.charts.size() - charts_before)) * test.grids.front().size();
    const bool is_unidirectional = !mentions(test, "bidirectional") && !mentions(test, "latency");
    if (is_unidirectional && (!unidirectional || test.name == "device_to_device_memcpy_write_ce"))
      unidirectional = pairs_of(test.grids.front(), 1, mentions(test, "read"));
  }
  note_rows_left_out(left_out, run);
  const auto range = unidirectional ? health::range_of(*unidirectional) : std::nullopt;
  if (!unidirectional || !range) return run;
  run.apply(imported_rate("direct_gbps", say("Slowest direct copy"), range->low, 1));
  run.apply(headline(say("nvbandwidth measured {low} to {high} for direct copies between the GPUs.",
                         {{"low", range->low, "GB/s"}, {"high", range->high, "GB/s"}})));
  std::string without_access;
  for (const int from : gpu_numbers(unidirectional->size())) {
    for (const int to : gpu_numbers(unidirectional->size())) {
      if (from != to && !(*unidirectional)[from][to].value)
        health::list_pair(without_access, from, to);
    }
  }
  if (!without_access.empty())
    run.apply(health::no_access_finding(without_access,
                                        std::ranges::any_of(output.gpus, health::is_geforce)));
  return run;
}

}  // namespace

std::vector<Run> runs_of(const NvbandwidthOutput& output) {
  const auto tool = std::string(trimmed("nvbandwidth " + output.version.substr(0, 20)));
  std::vector runs{host_run(output, tool), pair_run(output, tool)};
  std::erase_if(
      runs, [](const Run& run) { return run.charts.empty() && run.end.status == Status::done; });
  return runs;
}

}  // namespace warpscope::imports
