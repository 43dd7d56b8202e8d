// The vector add from the CPU's data to the CPU's answer, with explicit copies and with managed
// memory.
#include "engine/experiments/shared/gpu_vectors.hpp"
#include "engine/experiments/unified_memory/gpu_parts.hpp"

namespace warpscope::experiments::unified_memory {
namespace {

enum class Help : std::uint8_t { none, prefetch, advice };

class ManagedAdd {
 public:
  ManagedAdd(const Context& context, std::size_t count)
      : gpu_(context.gpu().index), vectors_(context, count, Memory::managed) {}

  Variant variant(Help help) const {
    return vectors_.variant(vectors_.z.size(), [this, help] {
      // Writing brings every page back to the host, so each run starts as the first did.
      vectors_.fill();
      vectors_.poison(vectors_.z.size());
      if (help == Help::advice) set_advice(true);
      const double time = gpu::milliseconds_until_idle([&] { add(help); });
      if (help == Help::advice) set_advice(false);
      return time;
    });
  }

 private:
  void add(Help help) const {
    const auto& [context, x, y, z] = vectors_;
    if (help == Help::prefetch) {
      for (const auto* vector : {&x, &y, &z}) prefetch(*vector, gpu_);
    }
    kernels::VectorAdd<double>{x.data(), y.data(), z.data(), z.size()}.one_each(nullptr);
    if (help == Help::prefetch) prefetch(z, cudaCpuDeviceId);
    gpu::check(cudaDeviceSynchronize());  // no copy waits for the kernel, so we must
    // The CPU reads every page of the answer, which fetches those that are still on the GPU.
    const volatile double* answer = z.data();
    for (std::size_t index = 0; index < z.size(); index += 4096 / sizeof(double))
      static_cast<void>(answer[index] + 0);
  }

  // The inputs are copied and not moved. The output stays on the host, and the GPU writes to it
  // across the link.
  void set_advice(bool on) const {
    for (const auto* input : {&vectors_.x, &vectors_.y})
      advise(*input, on ? cudaMemAdviseSetReadMostly : cudaMemAdviseUnsetReadMostly, gpu_);
    advise(vectors_.z, on ? cudaMemAdviseSetPreferredLocation : cudaMemAdviseUnsetPreferredLocation,
           cudaCpuDeviceId);
    advise(vectors_.z, on ? cudaMemAdviseSetAccessedBy : cudaMemAdviseUnsetAccessedBy, gpu_);
  }

  int gpu_;
  Vectors<double> vectors_;
};

void send_adds(Context& context, std::size_t count, const Room& room) {
  const GpuVectors<double> plain(context, count);
  const ManagedAdd managed(context, count);
  std::vector<Bar> bars{{say("Explicit copies"), Role::baseline}, {say("Managed"), Role::second}};
  std::vector variants{plain.with_copies(count), managed.variant(Help::none)};
  if (room.migrates_on_demand) {
    bars.insert(bars.end(), {{say("Managed, prefetched"), Role::first},
                             {say("Managed, with advice"), Role::third}});
    variants.insert(variants.end(),
                    {managed.variant(Help::prefetch), managed.variant(Help::advice)});
  } else {
    context.note(
        Note::Kind::detail,
        say("Prefetch and advice were skipped: this system does not move pages on demand."));
  }
  for (std::size_t index = 0; index < bars.size(); ++index)
    variants[index].name = in_english(bars[index].name);
  const auto times = measure(context, variants, {1, 0, 0.5, say("Timing every way in turn")});
  constexpr std::array ids{"explicit_ms", "managed_ms", "prefetched_ms", "advised_ms"};
  for (std::size_t index = 0; index < bars.size(); ++index) {
    bars[index].point = times[index].at(0);
    context.send(
        times[index].as_metric(ids.at(index), bars[index].name, "ms", static_cast<int>(index) + 1));
  }
  context.send(bars_chart("add", say("z = x + y, from the CPU's data to the CPU's answer"),
                          say("Add"), 0, {.label = say("Time"), .unit = "ms"}, bars));
  context.send(
      headline(say("Left to itself, managed memory takes {ratio} as long as explicit copies from "
                   "pageable memory.",
                   {{"ratio", times[1].median / times[0].median, "×"}})));
}

}  // namespace

void run_on_gpu(Context& context) {
  require_managed_memory_allowed();
  int migrates = 0;
  gpu::check(
      cudaDeviceGetAttribute(&migrates, cudaDevAttrConcurrentManagedAccess, context.gpu().index));
  auto& hardware = context.hardware();
  const Room room{context.gpu().memory_bytes, hardware.free_bytes(Memory::device),
                  hardware.free_bytes(Memory::pageable), migrates != 0};
  // Three plain vectors and three managed ones, on each side.
  const auto bytes = context.size_that_fits("size", 7, 7);
  const auto plan = plan_touches(3 * static_cast<double>(bytes),
                                 context.has("excess") ? context.number("excess") : 0, room);
  if (!plan.remark.empty()) context.note(Note::Kind::warning, plan.remark);
  send_adds(context, bytes / sizeof(double), room);
  send_spamm(context, room);
  send_first_touches(context, plan);
}

}  // namespace warpscope::experiments::unified_memory
