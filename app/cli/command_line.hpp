#pragma once

#include "app/cli/options.hpp"
#include "engine/server/experiment_runner.hpp"

namespace warpscope::cli {

// The whole of `warpscope-cli`. The caller supplies the experiments and the hardware.
ExitStatus run_command_line(int count, const char* const* arguments, ExperimentRunner& runner);

}  // namespace warpscope::cli
