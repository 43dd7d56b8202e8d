// A gate for timing: this kernel spins until the host opens it. The host queues the gate, an event,
// the work and another event, and only then opens the gate. All the work is already queued by then,
// so the time between the events includes no launch overhead.
#include "kernels/gate.hpp"

namespace warpscope::kernels {
namespace {

// Give up after about 25 ms. Some calls wait for the GPU, such as the first launch of a kernel.
// Without a limit, such a call and the gate would wait for each other for ever.
constexpr long long most_cycles = 50'000'000;

__global__ void gate(const volatile unsigned* opened, unsigned ticket) {
  const long long start = clock64();
  while (*opened != ticket && clock64() - start < most_cycles) {
  }
}

}  // namespace

void wait_at_gate(const unsigned* opened, unsigned ticket, cudaStream_t stream) {
  gate<<<1, 1, 0, stream>>>(opened, ticket);
}

}  // namespace warpscope::kernels
