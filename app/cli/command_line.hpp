#pragma once

#include "app/cli/options.hpp"
#include "engine/server/experiment_runner.hpp"

namespace warpscope::cli {

// All of `warpscope-cli` but its choice of machine.
ExitStatus run_command_line(int count, const char* const* arguments, ExperimentRunner& runner);

}  // namespace warpscope::cli
