#pragma once

#include "app/cli/options.hpp"
#include "engine/runner/engine.hpp"

namespace warpscope::cli {

// Every run that the options ask for: the suite or the sweep, on each device in turn or on
// all together. All of them
// are checked before any runs. Throws BadInput.
std::vector<Request> plan_requests(const Options& options, Engine& engine);

}  // namespace warpscope::cli
