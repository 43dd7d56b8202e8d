#pragma once

#include <cuda_runtime_api.h>

namespace warpscope::kernels {

// It lies in pinned host memory. Each wait has a ticket of its own.
struct Gate {
  unsigned opened = 0;     // the host writes the ticket here to release the stream
  unsigned timed_out = 0;  // the kernel writes it here if it gave up waiting
};

void wait_at_gate(Gate* gate, unsigned ticket, cudaStream_t stream);

}  // namespace warpscope::kernels
