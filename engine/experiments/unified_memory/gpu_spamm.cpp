// SpAMM accepts managed pointers unchanged. Here the CPU reads A and B between products, as a
// solver might. Without advice, that migrates their pages back to the host every time.
#include "engine/base/errors.hpp"
#include "engine/experiments/unified_memory/gpu_parts.hpp"
#include "engine/spamm/spamm.hpp"

namespace warpscope::experiments::unified_memory {
namespace {

constexpr int side = 2048;
constexpr std::size_t entries = std::size_t{side} * side;

// A banded matrix of small integers, so that products are exact. Each period gives a different one.
std::vector<float> band(int period) {
  std::vector<float> matrix(entries);
  for (int row = 0; row < side; ++row) {
    for (int column = std::max(0, row - 100); column < std::min(side, row + 50); ++column)
      matrix[row * side + column] = static_cast<float>((row + 2 * column) % period - 2);
  }
  return matrix;
}

warpscope::spamm::Product product_of(const float* a, const float* b, float* c) {
  return {side, side, side, a, side, b, side, c, side};
}

}  // namespace

void send_spamm(Context& context, const Room& room) {
  auto& hardware = context.hardware();
  const std::array on_host{band(5), band(7)};
  std::vector<float> expected(entries);
  warpscope::spamm::multiply_on_cpu(
      product_of(on_host[0].data(), on_host[1].data(), expected.data()));
  const Buffer<float> c(hardware, Memory::device, entries);
  const Buffer<char> workspace(
      hardware, Memory::device,
      warpscope::spamm::gpu_workspace_bytes(product_of(nullptr, nullptr, nullptr)));
  hardware.require(Memory::device, 8.0 * entries * sizeof(float));

  std::vector<Bar> bars{{say("Device memory"), Role::baseline}, {say("Managed"), Role::second}};
  if (room.migrates_on_demand) bars.push_back({say("Managed, read-mostly"), Role::third});
  std::vector<Buffer<float>> inputs;
  std::vector<Variant> variants;
  for (std::size_t variant = 0; variant < bars.size(); ++variant) {
    for (const auto& matrix : on_host) {
      const auto& input =
          inputs.emplace_back(hardware, variant == 0 ? Memory::device : Memory::managed, entries);
      gpu::copy(input.data(), matrix.data(), entries);
      if (variant == 2) advise(input, cudaMemAdviseSetReadMostly, context.gpu().index);
    }
    const float* a = inputs[2 * variant].data();
    const float* b = inputs[2 * variant + 1].data();
    const auto run = [&, variant, a, b] {
      gpu::check(cudaDeviceSynchronize());
      const bool is_intact = variant == 0 || (std::equal(a, a + entries, on_host[0].begin()) &&
                                              std::equal(b, b + entries, on_host[1].begin()));
      if (!is_intact) throw Failure(say("Managed memory lost what was written to it."));
      return gpu::milliseconds_until_idle([&] {
        warpscope::spamm::multiply_on_gpu(product_of(a, b, c.data()), workspace.data(),
                                          workspace.bytes(), nullptr);
      });
    };
    variants.push_back({in_english(bars[variant].name), [&] { gpu::poison(c); }, run,
                        [&] { return gpu::downloaded(c) == expected; }, not_limited_by_cache});
  }
  const auto times = measure(context, variants, {0.5, 0.5, 0.7, say("SpAMM on managed inputs")});
  for (std::size_t index = 0; index < bars.size(); ++index)
    bars[index].point = course::with_function(times[index].at(0), "send_spamm");
  context.send(bars_chart(
      "spamm", say("SpAMM at N = {side}, after the CPU has read A and B", {{"side", side}}),
      say("SpAMM"), 0, {.label = say("Time"), .unit = "ms"}, bars));
}

}  // namespace warpscope::experiments::unified_memory
