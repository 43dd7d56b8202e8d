#include "app/cli/command_line.hpp"
#include "engine/experiments/catalogue.hpp"

int main(int count, char** arguments) {
  warpscope::Engine engine(warpscope::all_experiments(), warpscope::make_hardware());
  return warpscope::cli::run_command_line(count, arguments, engine);
}
