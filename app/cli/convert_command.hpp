#pragma once

#include "app/cli/options.hpp"

namespace warpscope::cli {

// `warpscope-cli convert`
void convert_command(const Options& options);

}  // namespace warpscope::cli
