#pragma once

#include "engine/server/experiment_runner.hpp"

namespace warpscope {

// The remote end of --via. It speaks the protocol on standard input and output, keeps received
// files in a temporary folder, and passes requests to an engine in a child process. A broken engine
// can therefore be replaced without a new login or job. It returns when the input closes.
void relay(const ExperimentRunner& runner);

}  // namespace warpscope
