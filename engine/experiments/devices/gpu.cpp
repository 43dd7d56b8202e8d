#include "engine/experiments/devices/report.hpp"
#include "engine/experiments/shared/gpu_copies.hpp"

namespace warpscope::experiments::devices {
namespace {

// A kernel checks the upload, and the host checks the download.
bool survives_round_trip(Context& context, const Gpu& gpu) {
  constexpr std::size_t bytes = 1 << 20;
  const GpuBuffer on_gpu(context, gpu, bytes);
  const PatternBuffer on_host(context, Memory::pageable, bytes);
  on_host.fill(bytes);
  on_gpu.poison(bytes);
  gpu::check(cudaMemcpy(on_gpu.data(), on_host.data(), bytes, cudaMemcpyHostToDevice));
  if (!on_gpu.holds_pattern(bytes)) return false;
  on_host.poison(bytes);
  gpu::check(cudaMemcpy(on_host.data(), on_gpu.data(), bytes, cudaMemcpyDeviceToHost));
  return on_host.holds_pattern(bytes);
}

}  // namespace

void run_on_gpu(Context& context) { study(context, survives_round_trip); }

}  // namespace warpscope::experiments::devices
