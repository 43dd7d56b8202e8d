// Copies within the host's memory, by one thread. Small ones never leave the caches.
#include <cstring>

#include "engine/base/errors.hpp"
#include "engine/base/numbers.hpp"
#include "engine/experiments/bandwidth/monitor.hpp"
#include "engine/system/host.hpp"

namespace warpscope::experiments::bandwidth {
namespace {

Variant host_copy(const PatternBuffer& from, const PatternBuffer& to, std::size_t bytes) {
  return {.poison =
              [&, bytes] {
                from.fill(bytes);
                to.poison(bytes);
              },
          .run =
              [&, bytes] {
                const int batch = batch_for(bytes, 16 * mib, 1 << 14);
                const Stopwatch clock;
                for (int copy = 0; copy < batch; ++copy) {
                  std::memcpy(to.data(), from.data(), bytes);
                  asm volatile("" ::: "memory");  // or the compiler would keep only the last copy
                }
                return clock.milliseconds() / batch;
              },
          .is_right = [&, bytes] { return to.holds_pattern(bytes); }};
}

}  // namespace

void run_on_cpu(Context& context) {
  const auto& mode = context.word("mode");
  if (mode == "all-cards")
    throw Unavailable(say("The all-cards mode compares GPUs, so it needs a GPU."));
  auto largest = context.size_that_fits("max-size", 2, 0);
  if (mode == "monitor") largest = std::min(largest, steady_copy_bytes);
  const PatternBuffer from(context, Memory::pageable, largest);
  const PatternBuffer to(context, Memory::pageable, largest);
  const std::vector<Copy> copies{{"host-copy",
                                  {.id = "host-copy", .name = say("memcpy, one thread")},
                                  [&](std::size_t bytes) { return host_copy(from, to, bytes); }}};

  if (mode == "monitor") return monitor(context, copies, largest, {});
  auto chart =
      sweep_chart("host-copy", say("Within host memory, bytes counted once"), largest, copies);
  for (const auto& cache : host::caches()) {
    if (cache.bytes > static_cast<double>(largest)) continue;
    chart.marks["caches"].push_back(
        {.x = cache.bytes,
         .label =
             say("L{level} cache, {size}", {{"level", cache.level}, {"size", cache.bytes, "B"}})});
  }
  context.send(chart);
  const auto label = say("Host copy of {size}", {{"size", largest, "B"}});
  context.send(Metric{.id = "host_copy_gbps", .label = label, .headline = 1});

  const auto rate = sweep(context, largest, copies).at_largest.front();
  context.send(rate.as_metric("host_copy_gbps", label, "GB/s", 1));
  context.send(headline(say("One thread copies {size} of host memory at {rate}.",
                            {{"size", largest, "B"}, {"rate", rate.median, "GB/s"}})));
  context.note(Note::Kind::detail,
               say("A copy needs room in the cache for both its source and its destination, so the "
                   "speed begins to fall at half of each cache's size."));
}

}  // namespace warpscope::experiments::bandwidth
