#include "engine/compare/fleet.hpp"

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <set>

#include "engine/model/bars.hpp"

namespace warpscope::compare {
namespace {

// Healthy PCIe links differ by about 10%. Half the lanes, or one generation less, costs 50%.
constexpr double least_usual_share = 0.8;
constexpr std::size_t most_bars = 24;
constexpr std::size_t most_speed_charts = 8;

struct Reading {
  Text who;
  std::string model;
  Point point;
  double share = 1;  // of the speed that is usual for the model
  double usual = 0;
  bool is_slow = false;
};

// What several machines measured with the same parameters.
struct Measure {
  std::tuple<std::string, Values, std::string> key;
  Text title;
  std::string unit;
  std::vector<Reading> readings;

  bool is_speed() const { return unit.ends_with("/s"); }
};

std::string name_of(const Node& node, const std::vector<Node>& nodes) {
  const auto& label = node.runs.front().start.label;
  const auto stem = std::filesystem::path(node.file).stem().string();
  const auto namesakes = std::ranges::count(
      nodes, label, [](const Node& one) { return one.runs.front().start.label; });
  return label.empty() ? stem : namesakes > 1 ? label + " (" + stem + ")" : label;
}

// The GPU model alone: "2 × H100" gives "H100".
std::string model_of(const Run& run) {
  constexpr std::string_view times = "× ";
  const auto& device = run.start.machine.device;
  const auto place = device.find(times);
  return place == std::string::npos ? device : device.substr(place + times.size());
}

std::string models_in(const std::vector<Node>& nodes) {
  std::set<std::string> models;
  for (const auto& node : nodes) models.insert(model_of(node.runs.front()));
  return listed(std::vector(models.begin(), models.end()));
}

void add_readings(const std::string& node, const Run& run, std::vector<Measure>& measures) {
  const auto model = model_of(run);
  const auto add = [&](const std::string& id, const Text& title, const std::string& unit,
                       const Text& who, const Point& point) {
    const std::tuple key{run.start.experiment, run.start.parameters, id};
    auto measure = std::ranges::find(measures, key, &Measure::key);
    if (measure == measures.end()) measure = measures.insert(measure, {key, title, unit});
    if (point.y > 0 && unit == measure->unit) measure->readings.push_back({who, model, point});
  };
  if (run.chart("uploads")) {  // which has each GPU by itself
    for (const auto& chart : run.charts) {
      for (const auto& point :
           chart.series.empty() ? std::vector<Point>() : chart.series.front().points)
        add(chart.id, chart.title, chart.y.unit,
            say("{list}, {next}", {{"list", node}, {"next", category_at(chart.x, point.x)}}),
            point);
    }
    return;
  }
  for (const auto& metric : run.metrics) {
    if (metric.headline > 0 && metric.value && !metric.origin &&
        (metric.unit.ends_with("/s") || metric.unit == "ms"))
      add(metric.id, metric.label, metric.unit, verbatim(node), {0, *metric.value, metric.spread});
  }
}

// The usual value is the median, or the better of the middle two. The slowest come first.
void judge(Measure& measure) {
  auto& readings = measure.readings;
  const auto speed = [&](double value) { return measure.is_speed() ? value : 1 / value; };
  std::map<std::string, std::vector<double>> by_model;
  for (const auto& reading : readings) by_model[reading.model].push_back(reading.point.y);
  for (auto& [model, values] : by_model) std::ranges::sort(values, {}, speed);
  for (auto& reading : readings) {
    const auto& alike = by_model[reading.model];
    const auto spread = reading.point.spread.value_or(Spread{reading.point.y, reading.point.y});
    reading.usual = alike[alike.size() / 2];
    reading.share = speed(reading.point.y) / speed(reading.usual);
    reading.is_slow =
        std::max(speed(spread.low), speed(spread.high)) < least_usual_share * speed(reading.usual);
  }
  std::ranges::stable_sort(readings, {}, &Reading::share);
}

Chart chart_of(const Measure& measure, int place) {
  std::vector<Bar> bars;
  for (const auto& reading : measure.readings) {
    if (bars.size() < most_bars)
      bars.push_back({reading.who, reading.is_slow ? Role::second : Role::first, reading.point,
                      reading.is_slow ? say("slow") : say("usual")});
  }
  auto chart = bars_chart("fleet-" + std::to_string(place + 1), measure.title,
                          place < 2 ? say("Speeds") : say("Speeds {n}", {{"n", place / 2 + 1}}), 0,
                          {measure.is_speed() ? say("Speed") : say("Time"), measure.unit}, bars);
  if (measure.readings.size() > most_bars)
    chart.caption = say("The slowest {shown} of {count}.",
                        {{"shown", most_bars}, {"count", measure.readings.size()}});
  return chart;
}

// Returns its row of the table of machines.
std::vector<Cell> add_findings(const std::string& name, const Node& node, Run& page) {
  const auto of_node = [&](const Text& text) {
    return say("{run}: {series}", {{"run", name}, {"series", text}});
  };
  const auto before = page.notes.size();
  for (const auto& run : node.runs) {
    page.end.verified &= run.end.verified || run.end.status == Status::skipped;
    if (run.end.status != Status::done) {
      page.notes.push_back(
          finding(run.end.status == Status::failed ? Severity::error : Severity::not_checked,
                  of_node(say("{id} was not finished.", {{"id", run.start.experiment}})),
                  run.end.reason, say("Open that machine's file.")));
    }
    for (auto note : run.findings()) {
      note.text = of_node(note.text);
      if (note.warns()) page.notes.push_back(std::move(note));
    }
  }
  const auto& start = node.runs.front().start;
  return {name, start.machine.device, start.machine.cuda, start.date,
          Quantity{static_cast<double>(page.notes.size() - before)}};
}

}  // namespace

std::optional<Run> fleet_of(const std::vector<Node>& nodes) {
  const auto is_member = [](const Node& node) {
    return std::ranges::any_of(node.runs, [](const Run& run) {
      return run.start.origin == Origin::measured &&
             (!run.start.label.empty() || run.start.experiment == "devices");
    });
  };
  if (nodes.size() < 2 || !std::ranges::all_of(nodes, is_member)) return std::nullopt;
  Run page{
      .start = {.experiment = "fleet", .title = say("The fleet"), .machine = {models_in(nodes)}},
      .end = {.status = Status::done, .verified = true}};
  Table table{{say("Machine"), say("Device"), verbatim("CUDA"), say("Date"), say("Findings")}};
  std::vector<Measure> measures;
  for (const auto& node : nodes) {
    const auto name = name_of(node, nodes);
    table.rows.push_back(add_findings(name, node, page));
    for (const auto& run : node.runs) {
      if (run.start.origin == Origin::measured) add_readings(name, run, measures);
    }
  }
  std::erase_if(measures, [](const Measure& measure) { return measure.readings.size() < 2; });
  std::ranges::for_each(measures, judge);
  std::ranges::stable_partition(measures, [](const Measure& measure) {
    return std::ranges::any_of(measure.readings, &Reading::is_slow);
  });

  auto sentence = measures.empty()
                      ? say("These {count} machines have no speed in common to compare.",
                            {{"count", nodes.size()}})
                      : say("Among {count} machines, none is slow for its GPU model.",
                            {{"count", nodes.size()}});
  double worst = 1;
  for (const auto& measure : measures) {
    if (page.charts.size() < most_speed_charts)
      page.charts.push_back(chart_of(measure, static_cast<int>(page.charts.size())));
    for (const auto& reading : measure.readings) {
      if (!reading.is_slow) continue;
      const std::vector<Argument> values{{"who", reading.who},
                                         {"metric", measure.title},
                                         {"count", nodes.size()},
                                         {"value", reading.point.y, measure.unit},
                                         {"usual", reading.usual, measure.unit},
                                         {"share", std::round(100 * reading.share), "%"}};
      page.notes.insert(
          page.notes.begin(),
          finding(
              Severity::warning, say("{who} is slow: {metric}.", values),
              say("It measured {value}. The median for that model among these machines is {usual}.",
                  values),
              say("Run it again while that machine is idle, and read the findings in its own "
                  "file.")));
      if (reading.share >= worst) continue;
      worst = reading.share;
      sentence =
          say("Among {count} machines, {who} is the slowest: {value}, which is {share} of the "
              "usual speed.",
              values);
    }
  }
  page.notes.push_back(headline(sentence));
  page.notes.push_back(
      {Note::Kind::detail, say("A GPU counts as slow if the whole middle half of its samples (the "
                               "interquartile range) is below 80% of the median speed for its "
                               "model. The device menu lists each machine's own runs.")});
  page.charts.push_back({.id = "machines",
                         .kind = Chart::Kind::table,
                         .title = say("Machines"),
                         .sheet = say("Machines"),
                         .table = std::move(table)});
  return page;
}

}  // namespace warpscope::compare
