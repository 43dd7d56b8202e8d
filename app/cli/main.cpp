#include "app/cli/command_line.hpp"
#include "engine/experiments/catalogue.hpp"

int main(int count, char** arguments) {
  warpscope::ExperimentRunner runner(warpscope::all_experiments(), warpscope::make_hardware());
  return warpscope::cli::run_command_line(count, arguments, runner);
}
