#include "engine/experiments/peer/charts.hpp"

#include <algorithm>
#include <array>

namespace warpscope::experiments::peer {
namespace {

// Where the data is right it says so, with the speed if that can be trusted.
Cell check_cell(const PairRuns& pairs, std::string_view name, int from, int to) {
  const auto cell = pairs.cell(name, name, from, to);
  if (cell.value) return say("right, {rate}", {{"rate", *cell.value, "GB/s"}});
  return pairs.metric(name, from, to) ? say("right") : cell.label;
}

Chart checks_table(const PairRuns& pairs) {
  Chart chart{.id = "checks",
              .kind = Chart::Kind::table,
              .title = say("Data checks, word by word, in each direction"),
              .sheet = say("Checks")};
  auto& table =
      chart.table.emplace(Table{{say("Data"), say("Access"), say("Staged copies"),
                                 say("Direct copies"), say("Kernel reads"), say("Kernel writes")}});
  for (int from = 0; from < pairs.count(); ++from) {
    for (int to = 0; to < pairs.count(); ++to) {
      if (!pairs.run_of(from, to)) continue;
      auto& row = table.rows.emplace_back(std::vector<Cell>{
          say("{from} → {to}", {{"from", pairs.gpus[from].index}, {"to", pairs.gpus[to].index}}),
          pairs.has_access[from][to] ? say("yes") : say("no")});
      for (const auto* name : {"staged", "direct", "read", "write"})
        row.push_back(check_cell(pairs, name, from, to));
    }
  }
  return chart;
}

Chart ping_pong_table(const PairRuns& pairs) {
  Chart chart{.id = "ping-pong",
              .kind = Chart::Kind::table,
              .title = say("Ping-pong copies, and kernels that double each other's data"),
              .sheet = say("Checks"),
              .row = 1};
  auto& table = chart.table.emplace(
      Table{{say("GPUs"), say("Unified addressing"), verbatim("cudaMemcpyDefault"),
             verbatim("cudaMemcpyPeer"), say("Doubling test")}});
  for (const auto& [places, run] : pairs.runs) {
    const auto [one, other] = places;
    const auto outcome = [&, one = one, other = other](std::string_view name) -> Cell {
      const auto* metric = pairs.metric(name, one, other);
      if (!metric) return pairs.is_wrong(name, one, other) ? say("wrong") : say("skipped");
      return name == "doubling" ? say("right") : metric->text();
    };
    table.rows.push_back(
        {say("{one} and {other}",
             {{"one", pairs.gpus[one].index}, {"other", pairs.gpus[other].index}}),
         pairs.gpus[one].unified_addressing && pairs.gpus[other].unified_addressing ? say("yes")
                                                                                    : say("no"),
         outcome("ping_pong_default"), outcome("ping_pong_peer"), outcome("doubling")});
  }
  return chart;
}

// Holds the bandwidth curves of every pair. The cell chosen in the maps decides which are drawn.
Chart curves_chart(const PairRuns& pairs) {
  Chart chart{.id = "pair",
              .title = say("The chosen pair, by copy size"),
              .sheet = say("Unidirectional"),
              .row = 1,
              .x = {.label = say("Size of one copy"), .unit = "B", .scale = Axis::Scale::log},
              .y = health::bandwidth_scale()};
  const auto add = [&](const Run& run, int from, int to, Series series) {
    const auto* curves = run.chart("pair");
    if (curves && pairs.cell(series.id, series.id, from, to).value) {
      const auto measured =
          std::ranges::find(curves->series, part_id(series.id, from > to), &Series::id);
      if (measured != curves->series.end()) series.points = measured->points;
    }
    series.id += "-" + std::to_string(from) + "-" + std::to_string(to);
    series.cell = {from, to};
    chart.series.push_back(std::move(series));
  };
  for (const auto& [places, run] : pairs.runs) {
    for (const auto& [from, to] : {places, std::pair(places.second, places.first)}) {
      const std::vector<Argument> gpus{{"from", pairs.gpus[from].index},
                                       {"to", pairs.gpus[to].index}};
      add(run, from, to, {"direct", say("GPU {from} to {to}, direct", gpus), Role::first});
      add(run, from, to,
          {"staged", say("GPU {from} to {to}, staged", gpus), Role::second,
           Series::Style::dashed_and_dots});
    }
  }
  return chart;
}

using FourByFour = std::array<std::array<double, 4>, 4>;

health::PairMatrix without_diagonal(const FourByFour& values) {
  auto matrix = health::empty_pairs(values.size());
  for (std::size_t from = 0; from < values.size(); ++from) {
    for (std::size_t to = 0; to < values.size(); ++to) {
      if (from != to) matrix[from][to].value = values[from][to];
    }
  }
  return matrix;
}

}  // namespace

void send_pair_charts(Context& context, const PairRuns& pairs) {
  std::vector<int> gpus;
  gpus.reserve(pairs.gpus.size());
  for (const auto& gpu : pairs.gpus) gpus.push_back(gpu.index);
  Run page;
  const Emit clickable = [&](Record record) {
    std::get<Chart>(record).binding = {.cell_chart = "pair"};
    page.apply(std::move(record));
  };
  const auto send = [&](const char* id, const Text& sheet, const std::string& suffix,
                        const Text& direct, const Text& staged, Axis scale) {
    health::send_direct_and_staged(clickable, id, sheet, gpus, direct,
                                   pairs.matrix("direct" + suffix, "direct"), staged,
                                   pairs.matrix("staged" + suffix, "staged"), std::move(scale));
  };
  send("one-way", say("Unidirectional"), "", say("Direct, GB/s"),
       say("Staged through the host, GB/s"), health::bandwidth_scale());
  page.apply(curves_chart(pairs));
  send("both-ways", say("Bidirectional"), "_both", say("Direct, GB/s in each direction"),
       say("Staged, GB/s in each direction"), health::bandwidth_scale());
  send("latency", say("Latency"), "_latency", say("Direct, µs"), say("Staged through the host, µs"),
       health::latency_scale());
  page.choose_cell("pair", {0, 1});
  if (context.has("from") && context.has("to"))
    page.choose_cell("pair", {context.integer("from"), context.integer("to")});
  for (auto& chart : page.charts) context.send(std::move(chart));
  context.send(checks_table(pairs));
  context.send(ping_pong_table(pairs));
}

// The output of p2pBandwidthLatencyTest in hardware/asus-esc8000a-e12.md of
// github.com/luigifcruz/stelline (MIT licence).
void send_quoted_pairs(Context& context) {
  constexpr FourByFour direct{{{0, 26.33, 26.32, 26.32},
                               {26.32, 0, 26.32, 26.32},
                               {26.32, 26.32, 0, 26.32},
                               {26.33, 26.33, 26.33, 0}}};
  constexpr FourByFour staged{{{0, 22.23, 22.12, 22.21},
                               {22.32, 0, 22.14, 22.38},
                               {22.35, 22.17, 0, 22.10},
                               {22.23, 22.24, 22.25, 0}}};
  constexpr FourByFour direct_latency{
      {{0, 1.24, 1.34, 1.32}, {1.21, 0, 1.29, 1.32}, {1.42, 1.40, 0, 1.34}, {1.44, 1.43, 1.35, 0}}};
  constexpr FourByFour staged_latency{{{0, 10.73, 13.76, 13.64},
                                       {10.27, 0, 14.08, 14.22},
                                       {11.87, 11.58, 0, 11.50},
                                       {11.87, 11.77, 11.60, 0}}};
  int row = 0;
  const Emit quoted = [&](Record record) {
    auto& chart = std::get<Chart>(record);
    chart.row = row;
    chart.origin = Origin::quoted;
    chart.caption = say(
        "4 × RTX 6000 Ada, by p2pBandwidthLatencyTest. From github.com/luigifcruz/stelline (MIT).");
    context.send(std::move(record));
  };
  const auto sheet = say("Four real GPUs");
  health::send_direct_and_staged(quoted, "quoted-one-way", sheet, {0, 1, 2, 3}, say("Direct, GB/s"),
                                 without_diagonal(direct), say("Staged through the host, GB/s"),
                                 without_diagonal(staged), health::bandwidth_scale());
  ++row;
  health::send_direct_and_staged(quoted, "quoted-latency", sheet, {0, 1, 2, 3}, say("Direct, µs"),
                                 without_diagonal(direct_latency),
                                 say("Staged through the host, µs"),
                                 without_diagonal(staged_latency), health::latency_scale());
}

}  // namespace warpscope::experiments::peer
