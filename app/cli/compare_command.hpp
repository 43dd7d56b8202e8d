#pragma once

#include "app/cli/options.hpp"

namespace warpscope::cli {

ExitStatus compare_command(const Options& options);

}  // namespace warpscope::cli
