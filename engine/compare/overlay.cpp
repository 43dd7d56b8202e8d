#include "engine/compare/overlay.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <span>

#include "engine/base/errors.hpp"
#include "engine/compare/comparison.hpp"
#include "engine/results/stable_names.hpp"

namespace warpscope::compare {
namespace {

void require_count(const std::vector<NamedRun>& runs) {
  if (runs.size() < 2 || runs.size() > most_overlaid)
    throw BadInput(say("Choose from 2 to {most} runs to compare.", {{"most", most_overlaid}}));
}

Role role_of(std::size_t number) {
  constexpr std::array<Role, most_overlaid> roles{Role::first,  Role::second,   Role::third,
                                                  Role::fourth, Role::download, Role::baseline};
  return roles.at(number);
}

// Bars that each have their own category are merged into one series.
std::vector<Series> series_of(const Chart& chart) {
  std::map<double, int> sharing;
  bool is_plain = chart.kind == Chart::Kind::bars;
  Series all{"bars"};
  for (const auto& series : chart.series) {
    for (const auto& point : series.points)
      is_plain &= !series.origin && sharing[all.points.emplace_back(point).x]++ == 0;
  }
  return is_plain ? std::vector{all} : chart.series;
}

void move_to_categories(Series& series, const Axis& from, Axis& to) {
  if (from.scale != Axis::Scale::categories) return;
  for (auto& point : series.points) {
    const auto name = category_at(from, point.x);
    const auto place =
        std::ranges::find(to.categories, stable_name(name), stable_name) - to.categories.begin();
    if (place == std::ssize(to.categories)) to.categories.push_back(name);
    point.x = static_cast<double>(place);
  }
}

Chart table_chart(std::string id, Text title, int row, Table table) {
  return {.id = std::move(id),
          .kind = Chart::Kind::table,
          .title = std::move(title),
          .sheet = say("Ratios"),
          .row = row,
          .table = std::move(table)};
}

Cell ratio_cell(const Change& change) {
  const auto ratio = change.ratio();
  return ratio ? Cell(Quantity{*ratio, "×"}) : Cell();
}

Cell value_cell(const Metric& metric) { return Quantity{metric.value.value_or(0), metric.unit}; }

Chart ratios_of_two(const NamedRun& first, const NamedRun& second) {
  Table table{
      {say("Metric"), verbatim(first.name), verbatim(second.name), say("Ratio"), say("Verdict")}};
  for (const auto& change : changes_between(first.run, second.run))
    table.rows.push_back({change.before.name(), value_cell(change.before), value_cell(change.after),
                          ratio_cell(change), change.verdict()});
  return table_chart("ratios", say("Each metric, relative to {name}", {{"name", first.name}}), 0,
                     table);
}

// One row for each metric and run, since a column for each run would soon be too narrow.
Chart ratios_of_many(const std::vector<NamedRun>& runs) {
  Table table{{say("Metric"), say("Run"), say("Value"), say("Ratio"), say("Verdict")}};
  std::set<std::string> seen;
  for (auto base = runs.begin(); base != runs.end(); ++base) {
    for (const auto& own : changes_between(base->run, base->run)) {
      const auto& figure = own.before;
      if (!seen.insert(figure.id).second) continue;
      table.rows.push_back({figure.name(), base->name, value_cell(figure), "", ""});
      for (const auto& [name, run] : std::span(base + 1, runs.end())) {
        const auto* other = run.metric(figure.id);
        if (!other || !other->value || other->unit != figure.unit) continue;
        const Change change{figure, *other};
        table.rows.push_back(
            {figure.name(), name, value_cell(*other), ratio_cell(change), change.verdict()});
      }
    }
  }
  return table_chart("ratios", say("Each metric, relative to the first run that has it"), 0, table);
}

Text sentence_for(const std::vector<NamedRun>& runs) {
  const auto changes = changes_between(runs.front().run, runs.back().run);
  const auto real = std::ranges::count_if(
      changes, [](const Change& change) { return change.is_beyond_noise().value_or(false); });
  const auto sampled = std::ranges::count_if(
      changes, [](const Change& change) { return change.is_beyond_noise().has_value(); });
  Text differing = say("nothing");
  for (int count = 0;
       const auto& [name, before, after] : differences_between(runs.front().run, runs.back().run)) {
    const Text one{"{name} ({before} → {after})",
                   {{"name", name},
                    {"before", before.empty() ? "–" : before},
                    {"after", after.empty() ? "–" : after}}};
    if (count < 8)
      differing = count++ == 0 ? one : say("{list}, {next}", {{"list", differing}, {"next", one}});
  }
  const std::vector<Argument> values{{"first", runs.front().name},
                                     {"last", runs.back().name},
                                     {"real", real},
                                     {"sampled", sampled},
                                     {"differing", differing}};
  if (sampled == 0)
    return say("From {first} to {last}, the noise is unknown. What changed: {differing}.", values);
  return say(
      "From {first} to {last}, {real} of {sampled} sampled metrics differ by more than the noise. "
      "What changed: {differing}.",
      values);
}

void add_differences(const std::vector<NamedRun>& runs, Run& page) {
  Table table{{say("Run"), say("Parameter"), verbatim(runs[0].name), say("This run")}};
  for (std::size_t other = 1; other < runs.size(); ++other) {
    for (const auto& [name, before, after] : differences_between(runs[0].run, runs[other].run))
      table.rows.push_back({runs[other].name, name, before, after});
  }
  if (!table.rows.empty())
    page.charts.push_back(table_chart("differences", say("Parameters that differ"), 1, table));
}

// Maps, timelines and tables cannot share axes, so the first and the last run's stand side by side.
void add_beside(const std::vector<NamedRun>& runs, const Chart& first, Run& page) {
  for (const auto* source : {&runs.front(), &runs.back()}) {
    const auto* own = source->run.chart(first.id);
    if (!own) continue;
    auto& chart = page.charts.emplace_back(*own);
    chart.id += source == &runs.front() ? "-first" : "-last";
    chart.title = say("{run}: {series}", {{"run", source->name}, {"series", chart.title}});
    chart.binding.reset();
    if (!chart.origin && source->run.start.origin != Origin::measured)
      chart.origin = source->run.start.origin;
  }
}

}  // namespace

Text origins_of(const std::vector<NamedRun>& runs) {
  Text all;
  for (std::size_t index = 0; index < runs.size(); ++index) {
    const auto number = std::to_string(index);
    all.pattern.append(index > 0 ? ";  {name" : "{name")
        .append(number)
        .append("}: {origin")
        .append(number)
        .append("}");
    all.values.emplace_back("name" + number, runs[index].name);
    all.values.emplace_back("origin" + number, describe_origin(runs[index].run, false));
  }
  return all;
}

bool can_overlay(const std::vector<NamedRun>& runs, const std::string& chart_id) {
  const Chart* first = nullptr;
  return std::ranges::all_of(runs, [&](const NamedRun& one) {
    const auto* chart = one.run.chart(chart_id);
    if (!first) first = chart;
    return !chart || ((chart->kind == Chart::Kind::bars ||
                       (chart->kind == Chart::Kind::curve && !chart->cloud)) &&
                      chart->kind == first->kind && chart->y.unit == first->y.unit);
  });
}

Chart overlay(const std::vector<NamedRun>& runs, const std::string& chart_id) {
  require_count(runs);
  if (!can_overlay(runs, chart_id))
    throw BadInput(
        say("\"{id}\" cannot be overlaid. Only curves or bars with the same units can be.",
            {{"id", chart_id}}));
  std::optional<Chart> combined;
  for (std::size_t number = 0; number < runs.size(); ++number) {
    const auto& [name, run] = runs[number];
    const auto* chart = run.chart(chart_id);
    if (!chart) continue;
    const bool is_first = !combined;
    // The limits of one run are not those of another, so no marks come along.
    if (!combined)
      combined =
          Chart{chart->id, chart->kind, chart->title, chart->sheet, chart->row, chart->x, chart->y};
    for (auto series : series_of(*chart)) {
      if (!series.origin) series.origin = chart->origin;
      if (!chart->shows(series) || (series.origin == Origin::quoted && !is_first)) continue;
      if (series.origin == Origin::quoted) {
        combined->caption = chart->caption;
      } else {
        series.name = series.name.empty()
                          ? verbatim(name)
                          : say("{run}: {series}", {{"run", name}, {"series", series.name}});
        series.role = role_of(number);
      }
      series.id += "-" + std::to_string(number + 1);
      series.cell.reset();
      move_to_categories(series, chart->x, combined->x);
      combined->series.push_back(std::move(series));
    }
  }
  return combined.value_or(Chart());
}

Run side_by_side(const std::vector<NamedRun>& runs) {
  require_count(runs);
  const auto& first = runs.front().run;
  Run page{.start = {.experiment = "comparison",
                     .title = first.start.title.empty() ? say("Comparison") : first.start.title,
                     .machine = {first.start.machine.device},
                     .origin = first.start.origin},
           .end = {.status = Status::done, .verified = true}};
  for (const auto& [name, run] : runs) {
    if (run.start.experiment != first.start.experiment) {
      throw BadInput(
          say("Only runs of one experiment can be compared, and these are {one} and {other}.",
              {{"one", first.start.experiment}, {"other", run.start.experiment}}));
    }
    page.end.verified &= run.end.verified;
    auto& devices = page.start.machine.device;
    if (devices.find(run.start.machine.device) == std::string::npos)
      devices += ", " + run.start.machine.device;
  }
  page.notes = {headline(sentence_for(runs)), {Note::Kind::detail, origins_of(runs), "origins"}};
  for (const auto& change : changes_between(first, runs.back().run)) {
    const auto ratio = change.ratio();
    if (!ratio || change.after.headline == 0) continue;
    page.metrics.push_back({.id = change.after.id + "_ratio",
                            .label = say("Ratio: {metric}", {{"metric", change.after.label}}),
                            .value = ratio,
                            .unit = "×",
                            .headline = change.after.headline,
                            .origin = change.after.origin});
  }
  page.charts = {runs.size() == 2 ? ratios_of_two(runs[0], runs[1]) : ratios_of_many(runs)};
  add_differences(runs, page);
  for (const auto& chart : first.charts) {
    if (chart.origin == Origin::quoted || page.charts.size() > 60) continue;
    const auto has_it = [&](const NamedRun& one) { return one.run.chart(chart.id) != nullptr; };
    std::ranges::count_if(runs, has_it) > 1 && can_overlay(runs, chart.id)
        ? page.charts.push_back(overlay(runs, chart.id))
        : add_beside(runs, chart, page);
  }
  return page;
}

}  // namespace warpscope::compare
