#include "engine/experiments/bandwidth/gpu_copies.hpp"
#include "engine/experiments/devices/report.hpp"

namespace warpscope::experiments::devices {
namespace {

// A kernel checks what arrived, and the host what comes back.
bool survives_round_trip(Context& context, const Card& card) {
  constexpr std::size_t bytes = 1 << 20;
  const bandwidth::CardBuffer on_card(context, card, bytes);
  const bandwidth::PatternBuffer on_host(context, Memory::pageable, bytes);
  on_host.fill(bytes);
  on_card.poison(bytes);
  gpu::check(cudaMemcpy(on_card.data(), on_host.data(), bytes, cudaMemcpyHostToDevice));
  if (!on_card.holds_pattern(bytes)) return false;
  on_host.poison(bytes);
  gpu::check(cudaMemcpy(on_host.data(), on_card.data(), bytes, cudaMemcpyDeviceToHost));
  return on_host.holds_pattern(bytes);
}

}  // namespace

void run_on_gpu(Context& context) { study(context, survives_round_trip); }

}  // namespace warpscope::experiments::devices
