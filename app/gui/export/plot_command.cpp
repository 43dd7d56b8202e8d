#include "app/gui/export/plot_command.hpp"

#include <QCommandLineParser>
#include <filesystem>

#include "app/gui/export/figure.hpp"
#include "engine/core/errors.hpp"
#include "engine/core/save_file.hpp"
#include "engine/imports/open.hpp"

namespace warpscope::gui {
namespace {

namespace fs = std::filesystem;

struct NamedRun {
  std::string file;
  Run run;
};

NamedRun pick_run(const std::string& file, const QCommandLineParser& options) {
  auto runs = imports::open_runs(file);
  if (const auto id = options.value("experiment").toStdString(); !id.empty()) {
    std::erase_if(runs, [&](const Run& run) { return run.start.experiment != id; });
    if (runs.empty())
      throw BadInput(say("{file} has no run of \"{id}\".", {{"file", file}, {"id", id}}));
  }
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
                     {{"file", source.file}, {"id", id}, {"known", known}}));
}

// The series of every run on the first one's axes, each named after its run and in a colour of its
// own.
Figure overlay(const std::vector<NamedRun>& sources, const std::string& id) {
  Figure figure{pick_chart(sources.front(), id), describe_origin(sources.front().run, false)};
  if (sources.size() == 1) return figure;
  auto& combined = figure.chart;
  if (combined.kind != Chart::Kind::curve && combined.kind != Chart::Kind::bars) {
    throw BadInput(say("Only curves and bars can be overlaid, and \"{id}\" is neither.",
                       {{"id", combined.id}}));
  }
  combined.series.clear();
  combined.binding.reset();
  combined.marks.clear();  // the limits of one run are not those of another
  std::string origins;
  for (int number = 0; const auto& source : sources) {
    const auto& label = source.run.start.label;
    const auto name = label.empty() ? fs::path(source.file).stem().string() : label;
    const auto& chart = pick_chart(source, combined.id);
    if (chart.x.categories != combined.x.categories) {
      throw BadInput(say("The bars of {file} have other categories, so they cannot be overlaid.",
                         {{"file", source.file}}));
    }
    for (auto series : chart.series) {
      series.name = say("{run}: {series}", {{"run", name}, {"series", series.name}});
      series.role = static_cast<Role>(number % 4);
      if (!series.origin) series.origin = chart.origin;
      combined.series.push_back(std::move(series));
    }
    origins +=
        (number++ > 0 ? ";  " : "") + name + ": " + in_english(describe_origin(source.run, false));
  }
  combined.origin.reset();
  figure.origin = verbatim(origins);
  return figure;
}

}  // namespace

void plot_command(const QStringList& arguments) {
  QCommandLineParser options;
  options.setApplicationDescription("Draws a chart of a result file. It needs no display.");
  options.addPositionalArgument("FILE", "Result files. Several are overlaid.", "plot FILE...");
  const auto help = options.addHelpOption();
  const auto version = options.addVersionOption();
  options.addOptions(
      {{{"o", "output"}, "The file to write: .png, .svg, .pdf or .csv.", "OUT"},
       {"run", "Which run of each file, from 1.", "N", "1"},
       {"experiment", "Count only the runs of this experiment.", "ID"},
       {"chart", "Which chart; the first by default. \"all\" writes OUT-ID.png for each.", "ID"},
       {"size", "As 85x60mm or 1600x900.", "SIZE", "1600x900"},
       {"dark", "Use the dark theme."}});
  if (!options.parse(arguments)) throw BadInput(verbatim(options.errorText().toStdString()));
  if (options.isSet(help)) options.showHelp();
  if (options.isSet(version)) options.showVersion();
  if (options.positionalArguments().isEmpty() || !options.isSet("output")) {
    throw BadInput(say("Name a result file and -o OUT. See warpscope plot --help."));
  }

  const auto size = FigureSize::parse(options.value("size").toStdString());
  std::vector<NamedRun> sources;
  for (const auto& file : options.positionalArguments())
    sources.push_back(pick_run(file.toStdString(), options));
  const auto write = [&](const std::string& id, const fs::path& path) {
    auto figure = overlay(sources, id);
    if (options.isSet("dark")) figure.theme = Theme::dark();
    save_file(path, figure_file(figure, path, size));
  };
  const fs::path output = options.value("output").toStdString();
  if (options.value("chart") != "all") return write(options.value("chart").toStdString(), output);
  for (const auto& chart : sources.front().run.charts) {
    auto name = chart.id;  // it comes from the file, and must not choose a folder
    std::ranges::replace(name, '/', '-');
    write(chart.id, fs::path(output).replace_filename(output.stem().string() + "-" + name +
                                                      output.extension().string()));
  }
}

}  // namespace warpscope::gui
