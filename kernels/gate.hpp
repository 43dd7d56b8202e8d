#pragma once

#include <cuda_runtime_api.h>

namespace warpscope::kernels {

// Holds the stream until the host writes `ticket` to `opened`, which is pinned host memory.
void wait_at_gate(const unsigned* opened, unsigned ticket, cudaStream_t stream);

}  // namespace warpscope::kernels
