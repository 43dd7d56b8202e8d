#include "app/cli/convert_command.hpp"

#include <filesystem>
#include <iostream>
#include <sstream>

#include "app/cli/printing.hpp"
#include "engine/core/errors.hpp"
#include "engine/core/save_file.hpp"
#include "engine/imports/open.hpp"
#include "engine/results/result_file.hpp"
#include "engine/results/tabulate.hpp"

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

}  // namespace

void convert_command(const Options& options) {
  if (std::error_code absent; std::filesystem::equivalent(options.input, options.output, absent)) {
    throw BadInput(say("The output would overwrite the input."));
  }
  const auto runs =
      options.input == "-" ? runs_on_standard_input() : imports::open_runs(options.input);
  const bool as_csv = options.format.empty() ? lower_case(options.output).ends_with(".csv")
                                             : options.format == "csv";
  const auto bytes = as_csv ? to_csv(tabulate(runs)) : results_to_json(runs);
  if (options.output == "-") return print(bytes);
  save_file(options.output, bytes);
  for (const auto& run : runs) print((&run == runs.data() ? "" : "\n") + summary_of(run));
}

}  // namespace warpscope::cli
