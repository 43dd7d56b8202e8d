// A gate for timing: this kernel spins until the host opens it. The host queues the gate, an event,
// the work and another event, and only then opens the gate. All the work is already queued by then,
// so the time between the events includes no launch overhead.
#include "kernels/gate.hpp"

namespace warpscope::kernels {
namespace {

// Give up after about 25 ms. Some calls wait for the GPU, such as the first launch of a kernel.
// Without a limit, such a call and the gate would wait for each other for ever.
constexpr long long most_cycles = 50'000'000;

__global__ void wait_until_opened(volatile Gate* gate, unsigned ticket) {
  const long long start = clock64();
  while (gate->opened != ticket) {
    if (clock64() - start < most_cycles) continue;
    gate->timed_out = ticket;
    return;
  }
}

}  // namespace

void wait_at_gate(Gate* gate, unsigned ticket, cudaStream_t stream) {
  wait_until_opened<<<1, 1, 0, stream>>>(gate, ticket);
}

}  // namespace warpscope::kernels
