#pragma once

#include "app/cli/options.hpp"
#include "engine/runner/engine.hpp"

namespace warpscope::cli {

// All of `warpscope-cli` but its choice of machine.
ExitStatus run_command_line(int count, const char* const* arguments, Engine& engine);

}  // namespace warpscope::cli
