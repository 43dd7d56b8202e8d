#include "app/cli/options.hpp"

#include <CLI/CLI.hpp>

#include "engine/base/errors.hpp"

namespace warpscope::cli {
namespace {

std::string placeholder_for(const Parameter& parameter) {
  switch (parameter.kind) {
    case Parameter::Kind::area:
      return "AREA";
    case Parameter::Kind::input_file:
    case Parameter::Kind::output_file:
      return "FILE";
    case Parameter::Kind::bytes:
      return "SIZE";
    case Parameter::Kind::integer:
    case Parameter::Kind::real:
      return "NUMBER";
    default:
      return "WORD";
  }
}

std::string help_for(const Parameter& parameter) {
  auto help = in_english(parameter.help);
  if (const auto values = parameter.accepted_values(); !values.empty())
    help += "\nTakes " + values + ".";
  if (parameter.fallback) help += " Default " + parameter.format(*parameter.fallback);
  for (const auto& [when, value] : parameter.other_defaults) {
    help += ", or " + parameter.format(value) + " for " + to_string(when.values.front());
  }
  return parameter.fallback ? help + "." : help;
}

CLI::App* add_command(CLI::App& parent, const std::string& name, const std::string& summary) {
  auto* command = parent.add_subcommand(name, summary);
  command->set_version_flag("--version", "warpscope-cli " WARPSCOPE_VERSION);
  return command;
}

void add_via(CLI::App& command, Options& options) {
  command
      .add_option("--via", options.via,
                  "Use another machine, through a prefix such as 'ssh HOST' or 'srun --gres=gpu:1'")
      ->check([](const std::string& prefix) {
        return trimmed(prefix).empty() ? "it needs a prefix, such as 'ssh HOST'" : "";
      })
      ->type_name("PREFIX");
}

void add_run_options(CLI::App& command, Options& options) {
  add_via(command, options);
  command
      .add_option(
          "--device", options.device,
          "auto (the first card, or all where they are compared, else the CPU), cpu, all, 0 or 0,1")
      ->type_name("WHICH");
  command
      .add_option("--fail-on", options.fail_on, "With \"warning\", exit with 1 if any run warns")
      ->check(CLI::IsMember({"warning", "error"}))
      ->type_name("LEVEL");
  command.add_option(
      "--label", options.label,
      "A name for the runs, kept in the result file; %h is the host and %r the rank");
  command
      .add_option("-o,--output", options.output,
                  "Also write the result file, with %h and %r as in --label; - prints it in place "
                  "of the summary")
      ->type_name("FILE");
}

void add_experiment(CLI::App& run, const Description& experiment, Options& options) {
  auto* command = add_command(run, experiment.id, in_english(experiment.summary));
  command->group("Experiments")->callback([&] { options.experiment = experiment.id; });
  for (const auto& parameter : experiment.parameters) {
    const auto store = [&](const std::string& text) { options.settings[parameter.name] = text; };
    command->add_option_function<std::string>("--" + parameter.name, store, help_for(parameter))
        ->type_name(placeholder_for(parameter))
        ->group(parameter.internal ? "" : "Parameters");
  }
  command->add_option("--sweep", options.sweep, "One run for each value")
      ->type_name("NAME=V,V,...");
  add_run_options(*command, options);
}

// CLI11 lists stray words back to front, and would not say where to look.
void refuse_stray_words(const CLI::App& app, const Options& options) {
  const auto stray = app.remaining(true);
  if (stray.empty()) return;
  std::string command = "warpscope-cli";
  for (const auto* level = &app; !level->get_subcommands().empty();) {
    level = level->get_subcommands().front();
    command += " " + level->get_name();
  }
  const std::vector<Argument> values{{"word", stray.front()}, {"command", command}};
  if (stray.front().starts_with('-'))
    throw BadInput(say("Unknown flag {word}. See {command} --help.", values));
  throw BadInput(options.command == Options::Command::run && options.experiment.empty()
                     ? say("There is no experiment \"{word}\". See {command} --help.", values)
                     : say("Unexpected word \"{word}\". See {command} --help.", values));
}

}  // namespace

std::optional<Options> parse_options(int count, const char* const* arguments,
                                     const std::vector<Description>& experiments) {
  Options options;
  CLI::App app("Runs Warpscope's experiments without the window.", "warpscope-cli");
  app.set_version_flag("--version", "warpscope-cli " WARPSCOPE_VERSION);
  app.allow_extras()->require_subcommand(0, 1);
  app.footer("Exit status: 0 done, 1 failed, 2 bad usage or input, 3 skipped, 130 cancelled.");
  const auto add = [&](const char* name, const char* summary, Options::Command which) {
    return add_command(app, name, summary)->callback([&options, which] {
      options.command = which;
    });
  };
  add("list", "The experiments and their parameters", Options::Command::list)
      ->add_flag("--json", options.json, "As JSON");
  auto* devices = add("devices", "The cards in this machine", Options::Command::devices);
  devices->add_flag("--json", options.json, "As JSON");
  add_via(*devices, options);
  auto* run = add("run", "Run an experiment or a suite", Options::Command::run);
  auto* convert = add("convert",
                      "Turn another tool's output, or a result file, into a result file, CSV or a "
                      "trace for Perfetto",
                      Options::Command::convert);
  convert->add_option("IN", options.input, "The file to read; - is standard input")->required();
  convert
      ->add_option("--to", options.format,
                   "By default CSV for a name that ends in .csv, else a result file")
      ->check(CLI::IsMember({"warpscope", "csv", "trace"}))
      ->type_name("FORMAT");
  convert->add_option("-o,--output", options.output, "The file to write; - prints it")
      ->required()
      ->type_name("OUT");
  auto* compare = add("compare", "Set the runs of one result file against those of another",
                      Options::Command::compare);
  compare->add_option("A", options.input, "Before")->required();
  compare->add_option("B", options.second_input, "After")->required();
  compare
      ->add_option("--fail-over", options.fail_over,
                   "Exit with 1 if a time or a speed is slower by more than this and the noise")
      ->type_name("5%");
  add("serve", "Be the engine of a window, on standard input and output", Options::Command::serve);
  add("relay", "Be the far end of --via, on standard input and output", Options::Command::relay);
  run->add_option("--suite", options.suite, "Run a built-in suite, or one from a file")
      ->type_name("NAME|FILE");
  add_run_options(*run, options);
  for (const auto& experiment : experiments) add_experiment(*run, experiment, options);

  try {
    app.parse(count, arguments);
  } catch (const CLI::Success& request) {
    app.exit(request);
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    throw BadInput(verbatim(error.what()));
  }
  refuse_stray_words(app, options);
  if (app.get_subcommands().empty()) {
    throw BadInput(
        say("Name a command: list, devices, run, compare or convert. See warpscope-cli --help."));
  }
  if (options.command == Options::Command::run &&
      options.experiment.empty() == options.suite.empty()) {
    throw BadInput(say("Name either an experiment or a --suite. See warpscope-cli run --help."));
  }
  return options;
}

}  // namespace warpscope::cli
