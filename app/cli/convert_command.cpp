#include "app/cli/convert_command.hpp"

#include <algorithm>
#include <iostream>
#include <sstream>

#include "app/cli/printing.hpp"
#include "engine/base/errors.hpp"
#include "engine/imports/open.hpp"
#include "engine/io/save_file.hpp"
#include "engine/results/export/tabulate.hpp"
#include "engine/results/result_file.hpp"
#include "engine/trace/formats/raw_trace.hpp"

namespace warpscope::cli {
namespace {

std::vector<Run> runs_on_standard_input() {
  std::string text((8 << 20) + 1, '\0');
  text.resize(std::cin.read(text.data(), std::ssize(text)).gcount());
  if (text.size() > 8 << 20)
    throw BadInput(say("Standard input has more than the limit of 8 MiB. Save it to a file."));
  std::istringstream input(text);
  return imports::parse_runs(input, "Standard input");
}

void write_first_timeline(const std::vector<Run>& runs, const std::string& file_name,
                          const ByteSink& sink) {
  for (const auto& run : runs) {
    const auto timeline =
        std::ranges::find_if(run.charts, [](const Chart& chart) { return !chart.spans.empty(); });
    if (timeline != run.charts.end()) return trace::write_chrome_trace(run, *timeline, sink);
  }
  throw BadInput(say("{file} has no timeline.", {{"file", file_name}}));
}

}  // namespace

void convert_command(const Options& options) {
  if (options.output != "-") check_output(options.output, {options.input});
  const auto progress = [&](double share) {
    show_progress({share, say("Reading {file}", {{"file", options.input}})});
  };
  auto runs =
      options.input == "-" ? runs_on_standard_input() : imports::open_runs(options.input, progress);
  show_progress({});
  std::string summary;
  for (const auto& run : runs) summary += (summary.empty() ? "" : "\n") + summary_of(run);
  const auto write = [&](const ByteSink& sink) {
    if (options.format == "trace") return write_first_timeline(runs, options.input, sink);
    const bool as_csv = options.format.empty() ? lower_case(options.output).ends_with(".csv")
                                               : options.format == "csv";
    sink(as_csv ? to_csv(tabulate(runs)) : results_to_json(std::move(runs)));
  };
  if (options.output == "-") return write(print);
  save_file(options.output, options.output, write);
  print(summary);
}

}  // namespace warpscope::cli
