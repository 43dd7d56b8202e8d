#include <csignal>
#include <nlohmann/json.hpp>

#include "app/cli/printing.hpp"
#include "app/cli/run_command.hpp"
#include "engine/core/errors.hpp"
#include "engine/experiments/catalogue.hpp"
#include "engine/results/codec.hpp"
#include "engine/runner/server.hpp"

namespace warpscope::cli {
namespace {

template <class Type>
std::string as_json(Type value) {
  return codec::to_text(codec::encode(std::move(value)), 2) + '\n';
}

ExitStatus dispatch(int count, const char* const* arguments) {
  Engine engine(all_experiments(), make_hardware());
  auto experiments = engine.descriptions();
  const auto options = parse_options(count, arguments, experiments);
  if (!options) return exit_done;
  switch (options->command) {
    case Options::Command::list:
      for (auto& experiment : experiments) experiment.sources.clear();
      print(options->json ? as_json(experiments) : list_of(experiments));
      break;
    case Options::Command::devices:
      print(options->json ? as_json(engine.survey().cards) : list_of(engine.survey()));
      break;
    case Options::Command::run:
      return run_command(*options, engine);
    case Options::Command::serve:
      serve(engine);
  }
  return exit_done;
}

}  // namespace
}  // namespace warpscope::cli

int main(int count, char** arguments) {
  using namespace warpscope::cli;
  std::signal(SIGXFSZ, SIG_IGN);  // a file-size limit is then a failed write, with its message
  try {
    return dispatch(count, arguments);
  } catch (const warpscope::BadInput& error) {
    complain(error.what());
    return exit_bad_input;
  } catch (const std::exception& error) {
    complain(error.what());
    return exit_failed;
  }
}
