#include "app/cli/command_line.hpp"

#include <csignal>
#include <nlohmann/json.hpp>

#include "app/cli/compare_command.hpp"
#include "app/cli/convert_command.hpp"
#include "app/cli/engine_link.hpp"
#include "app/cli/printing.hpp"
#include "app/cli/run_command.hpp"
#include "engine/core/errors.hpp"
#include "engine/health/surroundings.hpp"
#include "engine/results/codec.hpp"
#include "engine/runner/relay.hpp"
#include "engine/runner/server.hpp"

namespace warpscope::cli {
namespace {

template <class Type>
std::string as_json(Type value) {
  return codec::to_text(codec::encode(std::move(value)), 2) + '\n';
}

ExitStatus dispatch(int count, const char* const* arguments, Engine& engine) {
  auto experiments = engine.descriptions();
  const auto options = parse_options(count, arguments, experiments);
  if (!options) return exit_done;
  switch (options->command) {
    case Options::Command::list:
      for (auto& experiment : experiments) {
        experiment.sources.clear();
        std::erase_if(experiment.parameters,
                      [](const Parameter& parameter) { return parameter.internal; });
      }
      print(options->json ? as_json(experiments) : list_of(experiments));
      break;
    case Options::Command::devices: {
      auto survey = options->via.empty()
                        ? engine.survey()
                        : EngineLink(engine, options->via, stop_on_signal()).survey();
      if (options->via.empty())
        survey.cards = health::with_surroundings(engine.hardware(), std::move(survey.cards));
      print(options->json ? as_json(survey.cards) : list_of(survey));
      break;
    }
    case Options::Command::convert:
      convert_command(*options);
      break;
    case Options::Command::compare:
      return compare_command(*options);
    case Options::Command::run:
      return run_command(*options, engine);
    case Options::Command::relay:
      relay(engine);
      break;
    case Options::Command::serve:
      serve(engine);
  }
  return exit_done;
}

}  // namespace

ExitStatus run_command_line(int count, const char* const* arguments, Engine& engine) {
  std::signal(SIGXFSZ, SIG_IGN);  // a file-size limit is then a failed write, with its message
  try {
    return dispatch(count, arguments, engine);
  } catch (const BadInput& error) {
    complain(error.what());
    return exit_bad_input;
  } catch (const Cancelled&) {
    return exit_cancelled;
  } catch (const std::exception& error) {
    complain(error.what());
    return exit_failed;
  }
}

}  // namespace warpscope::cli
