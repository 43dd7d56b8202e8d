#include <algorithm>
#include <array>
#include <cmath>

#include "engine/health/surroundings.hpp"
#include "engine/imports/nvbandwidth.hpp"
#include "engine/model/bars.hpp"

namespace warpscope::imports {
namespace {

using Test = NvbandwidthOutput::Test;
using GpuValues = std::vector<std::optional<double>>;  // one for each GPU

bool name_has(const Test& test, std::string_view word) {
  return test.name.find(word) != std::string::npos;
}

bool is_of_pairs(const Test& test) {
  return is_square_test(test.name) || is_bisect_test(test.name);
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
  for (const auto& [name, label] : {std::pair("all_to_one_write", say("All write to it")),
                                    {"all_from_one_read", say("All read from it")},
                                    {"broadcast_one_to_all", say("It broadcasts to all")},
                                    {"broadcast_all_to_all", say("All broadcast at once")}})
    all.push_back({std::string("multinode_device_to_device_") + name + "_sm", "fan-kernel", label,
                   Role::first});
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

// Those of which `together_test` gets less than three quarters.
std::vector<int> slowed_gpus(const NvbandwidthOutput& output, const char* alone_test,
                             const char* together_test) {
  const auto alone = values_of(output, alone_test);
  const auto together = values_of(output, together_test);
  std::vector<int> slowed;
  for (std::size_t gpu = 0; gpu < std::min(alone.size(), together.size()) && alone.size() > 1;
       ++gpu) {
    if (together[gpu].value_or(NAN) < 0.75 * alone[gpu].value_or(NAN))
      slowed.push_back(static_cast<int>(gpu));
  }
  return slowed;
}

void judge_sharing(const NvbandwidthOutput& output, Run& run) {
  std::vector<int> slowed;
  std::ranges::set_union(slowed_gpus(output, "host_to_device_memcpy_ce", "host_to_all_memcpy_ce"),
                         slowed_gpus(output, "device_to_host_memcpy_ce", "all_to_host_memcpy_ce"),
                         std::back_inserter(slowed));
  if (slowed.empty()) return;
  run.apply(
      finding(Severity::info,
              say("GPUs {gpus} slow down when all GPUs copy at once.", {{"gpus", listed(slowed)}}),
              say("Each keeps less than three quarters of the speed that it has alone."),
              say("Either they share a PCIe uplink, or host memory is the limit. To find out "
                  "which, run warpscope-cli run bandwidth --mode all-cards.")));
}

void add_host_findings(const NvbandwidthOutput& output, Run& run) {
  judge_sharing(output, run);
  if (std::ranges::none_of(output.tests, is_of_pairs) && output.gpus.size() > 1 &&
      std::ranges::all_of(output.gpus, health::is_geforce, &ListedGpu::name)) {
    run.apply(finding(Severity::good,
                      say("There are no GPU-to-GPU results, which is normal on GeForce GPUs."),
                      say("They have no peer access, so nvbandwidth skips (waives) those tests.")));
  }
  if (output.errors.empty()) return;
  const auto& error = output.errors.front();
  const auto trouble = !mentions(error, "device_to_device") ? health::Trouble::other
                       : mentions(error, "pattern")         ? health::Trouble::wrong_pairs
                                                            : health::Trouble::failed_pairs;
  run.apply(health::about_machine(
      trouble, finding(Severity::error, say("nvbandwidth reported an error."), verbatim(error),
                       say("If the error mentions the pattern, data arrived wrong: run "
                           "warpscope-cli run --suite health on that machine."))));
  run.end = {Status::failed, say("nvbandwidth reported an error.")};
}

// With a place for each column of its results, even if the list of GPUs was not pasted.
std::vector<ListedGpu> gpus_for(const NvbandwidthOutput& output, std::size_t count) {
  if (output.gpus.size() == count) return output.gpus;
  std::vector<ListedGpu> gpus;
  for (const int gpu : gpu_numbers(count)) gpus.push_back({gpu});
  return gpus;
}

std::vector<ListedGpu> with_speeds(const NvbandwidthOutput& output) {
  std::size_t count = 0;
  for (const auto& test : output.tests) count = std::max(count, test.grids.front().front().size());
  auto gpus = gpus_for(output, count);
  using Speeds = health::GpuSpeeds;
  // The copy engine's result is preferred, so it comes last.
  for (const auto& [name, speed] :
       {std::pair("host_to_device_memcpy_sm", &Speeds::upload),
        {"host_to_device_memcpy_ce", &Speeds::upload},
        {"device_to_host_memcpy_sm", &Speeds::download},
        {"device_to_host_memcpy_ce", &Speeds::download},
        {"device_local_copy", &Speeds::within},
        {"multinode_device_to_device_all_from_one_read_sm", &Speeds::with_peers},
        {"multinode_device_to_device_all_to_one_write_sm", &Speeds::with_peers},
        {"one_to_all_write_sm", &Speeds::with_peers},
        {"all_to_one_write_sm", &Speeds::with_peers},
        {"one_to_all_write_ce", &Speeds::with_peers},
        {"all_to_one_write_ce", &Speeds::with_peers}}) {
    for (std::size_t gpu = 0; const auto value : values_of(output, name))
      gpus[gpu++].speeds.*speed = value.value_or(0);
  }
  return gpus;
}

Text host_sentence(const std::vector<ListedGpu>& gpus, bool has_uploads) {
  std::vector<double> rates;
  for (const auto& gpu : gpus) {
    const double rate = has_uploads ? gpu.speeds.upload : gpu.speeds.with_peers;
    if (rate > 0) rates.push_back(rate);
  }
  if (rates.empty()) return {};
  const auto [low, high] = std::ranges::minmax(rates);
  const std::vector<Argument> values{
      {"count", rates.size()}, {"low", low, "GB/s"}, {"high", high, "GB/s"}};
  if (!has_uploads)
    return say(
        "nvbandwidth measured {low} to {high} between each of {count} GPUs and all its peers.",
        values);
  return rates.size() == 1
             ? say("nvbandwidth measured {low} host to device, from pinned memory.", values)
             : say("nvbandwidth measured {low} to {high} host to device on the {count} GPUs.",
                   values);
}

void note_rows_left_out(std::size_t count, Run& run) {
  if (count == 0) return;
  run.apply(Note{Note::Kind::warning,
                 say("Rows of results that no chart has a place for were left out: {count}.",
                     {{"count", count}})});
}

ToolOutput host_output(const NvbandwidthOutput& output, const std::string& tool) {
  auto run = imported_run("bandwidth", tool, models_of(output.gpus));
  const auto known = row_tests();
  std::map<std::string, std::vector<std::pair<RowTest, GpuValues>>> by_chart;
  auto left_out = output.surplus_rows;
  for (const auto& test : output.tests) {
    if (is_of_pairs(test)) continue;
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
      const auto label = name_has(test, "_sm") ? say("{what}, by kernel", what)
                         : per_gpu.size() > 1  ? say("{what}, GPU 0", what)
                                               : kind.label;
      run.apply(imported_rate(kind.metric, label, *first, kind.headline));
    }
  }
  for (const auto& kind : row_charts()) {
    if (by_chart.contains(kind.id)) run.apply(draw_rows(kind, by_chart[kind.id]));
  }
  note_rows_left_out(left_out, run);
  auto gpus = with_speeds(output);
  const bool has_uploads =
      std::ranges::any_of(gpus, [](const ListedGpu& gpu) { return gpu.speeds.upload > 0; });
  run.apply(headline(host_sentence(gpus, has_uploads)));
  add_host_findings(output, run);
  return {std::move(run), {}, std::move(gpus)};
}

// The row is the GPU that does the work, so in a test of reads the data goes from column to row.
// The arrows in its headings say otherwise for the copy engine, and are not to be trusted.
void add_pair_maps(const Test& test, Run& run) {
  const bool reads = name_has(test, "read") || name_has(test, "latency");
  const bool by_kernel = test.name.ends_with("_sm");
  const auto means = (reads       ? by_kernel ? say("Kernel reads") : say("Copy engine reads")
                            : by_kernel ? say("Kernel writes")
                                  : say("Copy engine writes"));
  for (std::size_t index = 0;
       index < std::min<std::size_t>(test.grids.size(), 3) && run.charts.size() < 60; ++index) {
    const auto gpus = gpu_numbers(test.grids[index].size());
    const auto id = test.name + (index > 0 ? "-" + std::to_string(index + 1) : "");
    Chart chart;
    if (name_has(test, "latency")) {
      chart = health::pair_map(id, say("Latency of one load, µs"), say("Latency"), gpus,
                               pairs_of(test.grids[index], 1e-3, true), health::latency_scale());
      chart.caption = say("Converted from nvbandwidth's nanoseconds.");
    } else if (is_bisect_test(test.name)) {
      auto matrix = pairs_of(test.grids[index]);
      for (auto& row : matrix) {
        for (auto& cell : row) cell.label = {};
      }
      chart = health::pair_map(id, say("All these pairs at once, GB/s"), say("Bisection"), gpus,
                               matrix, health::bandwidth_scale());
    } else if (name_has(test, "bidirectional")) {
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

// Old versions print 0.00 where they did not test.
health::PairMatrix tested_pairs(const Test& test) {
  auto matrix = pairs_of(test.grids.front(), 1, name_has(test, "read"));
  for (auto& row : matrix) {
    for (auto& cell : row) {
      if (cell.value == 0) cell.value.reset();
    }
  }
  return matrix;
}

void conclude_pairs(const Test& test, const NvbandwidthOutput& output, Run& run) {
  const auto matrix = tested_pairs(test);
  const auto range = health::range_of(matrix);
  if (!range) return;
  const std::vector<Argument> values{{"low", range->low, "GB/s"}, {"high", range->high, "GB/s"}};
  if (is_bisect_test(test.name)) {
    run.apply(imported_rate("bisect_gbps", say("Slowest pair, all at once"), range->low, 1));
    return run.apply(headline(
        say("nvbandwidth measured {low} to {high} for pairs that all copy at once.", values)));
  }
  run.apply(imported_rate("direct_gbps", say("Slowest direct copy"), range->low, 1));
  run.apply(headline(
      say("nvbandwidth measured {low} to {high} for direct copies between the GPUs.", values)));
  std::vector<health::GpuPair> without_access;
  for (const int from : gpu_numbers(matrix.size())) {
    for (const int to : gpu_numbers(matrix.size())) {
      if (from != to && !matrix[from][to].value) without_access.emplace_back(from, to);
    }
  }
  if (!without_access.empty())
    run.apply(
        health::no_access_finding(without_access, matrix.size(), models_by_number(output.gpus)));
}

// The lower, the better a test stands for the pairs' speed.
int rank_of_test(const Test* test) {
  return is_bisect_test(test->name) ? 4
         : name_has(*test, "bidirectional")
             ? 5
             : (name_has(*test, "_sm") ? 2 : 0) + (name_has(*test, "read") ? 1 : 0);
}

ToolOutput pair_output(const NvbandwidthOutput& output, const std::string& tool) {
  ToolOutput pairs{imported_run("peer", tool, models_of(output.gpus))};
  auto& run = pairs.run;
  std::vector<const Test*> of_speed;
  std::size_t left_out = 0;
  for (const auto& test : output.tests) {
    if (!is_of_pairs(test)) continue;
    const auto charts_before = run.charts.size();
    add_pair_maps(test, run);
    const auto drawn = run.charts.size() - charts_before;
    left_out += (test.grids.size() - drawn) * test.grids.front().size();
    if (drawn > 0 && !name_has(test, "latency")) of_speed.push_back(&test);
  }
  note_rows_left_out(left_out, run);
  if (of_speed.empty()) return pairs;
  std::ranges::stable_sort(of_speed, {}, rank_of_test);
  const auto& main = *of_speed.front();
  if (!name_has(main, "bidirectional")) conclude_pairs(main, output, run);
  pairs.gpus = gpus_for(output, main.grids.front().size());
  using Use = health::PairSpeeds::Use;
  for (const auto* test : of_speed) {
    const bool is_plain = test == &main && rank_of_test(test) < 3;
    // Copies in both directions at once vary too much to be judged beside the others.
    const bool is_judged = test == &main || !name_has(*test, "bidirectional");
    if (is_judged && test->grids.front().size() == pairs.gpus.size())
      pairs.pairs.push_back({tested_pairs(*test), {}, is_plain ? Use::all : Use::among_pairs});
  }
  return pairs;
}

}  // namespace

std::vector<ToolOutput> outputs_of(const NvbandwidthOutput& output) {
  const auto tool = std::string(trimmed("nvbandwidth " + output.version.substr(0, 20)));
  std::vector outputs{host_output(output, tool), pair_output(output, tool)};
  std::erase_if(outputs, [](const ToolOutput& one) {
    return one.run.charts.empty() && one.run.end.status == Status::done;
  });
  // Both belong to the same machine, which the first decides.
  for (const auto& test : output.tests) {
    if (!outputs.empty()) outputs.front().tests.insert(test.name);
  }
  return outputs;
}

}  // namespace warpscope::imports
