// A gate for timing. The host queues this kernel, an event, the work and another event, and only
// then opens the gate. The GPU finds everything waiting, so the events see no launch cost.
#include "kernels/gate.hpp"

namespace warpscope::kernels {
namespace {

// About 25 ms. A call that waits for the GPU, such as the first use of a kernel, would otherwise
// wait for the gate while the gate waits for it.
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
