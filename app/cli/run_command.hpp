#pragma once

#include "app/cli/options.hpp"
#include "engine/server/experiment_runner.hpp"

namespace warpscope::cli {

// `warpscope-cli run`. Call it before any other thread exists, so that Ctrl-C reaches only ours.
ExitStatus run_command(const Options& options, const ExperimentRunner& runner);

}  // namespace warpscope::cli
