#pragma once

#include "engine/server/experiment_runner.hpp"

namespace warpscope {

// The far end of a connection. It speaks the stream on standard input and output, keeps the files
// that arrive in a folder of its own, and passes requests to an engine in a child. So a spoiled
// engine is replaced without a new login or a new job. It returns when the input closes.
void relay(const ExperimentRunner& runner);

}  // namespace warpscope
