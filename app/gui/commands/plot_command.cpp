#include <filesystem>

#include "app/gui/commands/commands.hpp"
#include "app/gui/commands/options.hpp"
#include "app/gui/export/figure.hpp"
#include "engine/compare/overlay.hpp"
#include "engine/compare/sweep.hpp"
#include "engine/core/errors.hpp"
#include "engine/core/save_file.hpp"
#include "engine/imports/open.hpp"

namespace warpscope::gui {
namespace {

namespace fs = std::filesystem;

using compare::NamedRun;

std::vector<Run> runs_in(const std::string& file, const QCommandLineParser& options) {
  auto runs = imports::open_runs(file);
  if (const auto id = options.value("experiment").toStdString(); !id.empty()) {
    std::erase_if(runs, [&](const Run& run) { return run.start.experiment != id; });
    if (runs.empty())
      throw BadInput(say("{file} has no run of \"{id}\".", {{"file", file}, {"id", id}}));
  }
  return runs;
}

NamedRun pick_run(const std::string& file, const QCommandLineParser& options) {
  auto runs = runs_in(file, options);
  const int number = options.value("run").toInt();
  if (number < 1 || number > std::ssize(runs)) {
    throw BadInput(say(
        "--run must be from 1 to {count} for {file}, not \"{text}\".",
        {{"count", runs.size()}, {"file", file}, {"text", options.value("run").toStdString()}}));
  }
  auto& run = runs[number - 1];
  if (std::ranges::none_of(run.charts, &Chart::has_data)) {
    throw BadInput(say("Run {number} of {file} has nothing to draw. {reason}",
                       {{"number", number}, {"file", file}, {"reason", run.end.reason}}));
  }
  return {file, std::move(run)};
}

const Chart& pick_chart(const NamedRun& source, const std::string& id) {
  if (id.empty()) return source.run.charts.front();
  if (const auto* chart = source.run.chart(id)) return *chart;
  std::string known;
  for (const auto& chart : source.run.charts) known += (known.empty() ? "" : ", ") + chart.id;
  throw BadInput(say("{file} has no chart \"{id}\". It has: {known}.",
                     {{"file", source.name}, {"id", id}, {"known", known}}));
}

// Overlaid runs go by their labels, or else their files.
Panel panel_of(std::vector<NamedRun> sources, const std::string& id) {
  Panel first{pick_chart(sources.front(), id), describe_origin(sources.front().run, false)};
  if (sources.size() == 1) return first;
  for (auto& source : sources) {
    pick_chart(source, first.chart.id);
    source.name = source.run.start.label.empty() ? fs::path(source.name).stem().string()
                                                 : source.run.start.label;
  }
  return {compare::overlay(sources, first.chart.id), compare::origins_of(sources)};
}

std::vector<Panel> chart_panels(const QCommandLineParser& options) {
  std::vector<NamedRun> sources;
  for (const auto& file : options.positionalArguments())
    sources.push_back(pick_run(file.toStdString(), options));
  std::vector<Panel> panels;
  if (options.value("chart") == "all") {
    for (const auto& chart : sources.front().run.charts)
      panels.push_back(panel_of(sources, chart.id));
  } else {
    for (const auto& id : options.values("chart").join(',').split(','))
      panels.push_back(panel_of(sources, id.trimmed().toStdString()));
  }
  return panels;
}

std::vector<Panel> sweep_panels(const QCommandLineParser& options) {
  std::vector<Run> runs;
  for (const auto& file : options.positionalArguments())
    std::ranges::move(runs_in(file.toStdString(), options), std::back_inserter(runs));
  const auto sweep = compare::Sweep::of(runs, options.value("against").toStdString());
  std::vector<Panel> panels;
  for (const auto& id : options.values("metric").join(',').split(','))
    panels.push_back({sweep.chart(id.trimmed().toStdString()), sweep.origin(false)});
  return panels;
}

Style style_in(const QCommandLineParser& options) {
  auto style = options.isSet("style") ? load_style(options.value("style").toStdString()) : Style();
  if (options.isSet("size")) style.size = FigureSize::parse(options.value("size").toStdString());
  style.is_dark |= options.isSet("dark");
  if (!options.isSet("dpi")) return style;
  style.dots_per_inch = options.value("dpi").toInt();
  if (style.dots_per_inch >= Style::least_resolution &&
      style.dots_per_inch <= Style::most_resolution)
    return style;
  throw BadInput(say("--dpi takes a number from {low} to {high}.",
                     {{"low", Style::least_resolution}, {"high", Style::most_resolution}}));
}

}  // namespace

void plot_command(const QStringList& arguments) {
  QCommandLineParser options;
  options.setApplicationDescription("Draws a chart of a result file. It needs no display.");
  options.addPositionalArgument("FILE", "Result files. Several are overlaid.", "plot FILE...");
  options.addOptions(
      {{{"o", "output"}, "The file to write: .png, .svg, .pdf or .csv.", "OUT"},
       {"run", "Which run of each file, from 1.", "N", "1"},
       {"experiment", "Count only the runs of this experiment.", "ID"},
       {"chart",
        "Which chart; the first by default. ID,ID makes lettered panels, and \"all\" writes "
        "OUT-ID.png for each.",
        "ID"},
       {"metric", "Draw this metric of all the runs against the number that was swept.", "ID"},
       {"against", "That number, if several differ.", "NAME"},
       {"style", "A style saved from the export dialog. Other flags come before it.", "FILE"},
       {"size", "As 85x60mm or 1600x900, which is the default.", "SIZE"},
       {"dpi", "Of a PNG whose size is in millimetres; 300 by default.", "N"},
       {"dark", "Use the dark theme."}});
  parse_options(options, arguments);
  if (options.positionalArguments().isEmpty() || !options.isSet("output"))
    throw BadInput(say("Name a result file and -o OUT. See warpscope {command} --help.",
                       {{"command", "plot"}}));

  const auto style = style_in(options);
  const auto panels = options.isSet("metric") ? sweep_panels(options) : chart_panels(options);
  const fs::path output = options.value("output").toStdString();
  if (options.value("chart") != "all")
    return save_file(output, figure_file({panels, style}, output));
  for (const auto& panel : panels) {
    auto name = panel.chart.id;  // it comes from the file, and must not choose a folder
    std::ranges::replace(name, '/', '-');
    const auto path = fs::path(output).replace_filename(output.stem().string() + "-" + name +
                                                        output.extension().string());
    save_file(path, figure_file({{panel}, style}, path));
  }
}

}  // namespace warpscope::gui
