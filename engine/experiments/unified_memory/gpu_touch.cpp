// Allocating managed memory takes almost no time. The cost comes when each page is first accessed.
#include "engine/experiments/unified_memory/gpu_parts.hpp"
#include "kernels/course/touch.hpp"

namespace warpscope::experiments::unified_memory {
namespace {

using Words = Buffer<std::uint64_t>;

// Writes every word, from the GPU or the CPU. It works in pieces, so that Stop takes effect
// quickly.
void touch_from(Context& context, bool gpu, const Words& words) {
  constexpr std::size_t piece = 1 << 25;
  for (std::size_t first = 0; first < words.size(); first += piece) {
    context.checkpoint();
    const auto count = std::min(piece, words.size() - first);
    if (gpu) {
      kernels::touch(words.data() + first, first, count);
      gpu::check(cudaDeviceSynchronize());
    } else {
      for (auto index = first; index < first + count; ++index) words.data()[index] = index + 1;
    }
  }
}

// Checks only a sample, because reading every word would migrate every page again.
bool was_touched(const Words& words) {
  for (std::size_t part = 0; part <= 64; ++part) {
    const auto index = (words.size() - 1) * part / 64;
    if (gpu::downloaded(words.data() + index, 1)[0] != index + 1) return false;
  }
  return true;
}

// Every run makes a new allocation. Otherwise only the first run would measure a first touch.
Variant first_touch(Context& context, Memory memory, std::optional<bool> by_gpu, std::size_t count,
                    bool& is_right) {
  const auto run = [=, &context, &is_right] {
    std::optional<Words> words;
    const double time = gpu::milliseconds_until_idle([&] {
      const auto& fresh = words.emplace(context.hardware(), memory, count);
      if (by_gpu) touch_from(context, *by_gpu, fresh);
    });
    is_right = words && (!by_gpu || was_touched(*words));
    return time;
  };
  return {"first touch", [&is_right] { is_right = false; }, run, [&is_right] { return is_right; },
          not_limited_by_cache};
}

}  // namespace

void send_first_touches(Context& context, const Plan& plan) {
  Chart chart{.id = "first-touch",
              .title = say("Time to allocate memory and write every word"),
              .sheet = say("First touch"),
              .x = course::log_axis(say("Size"), "B"),
              .y = course::log_axis(say("Time"), "ms"),
              .series = {{"untouched", say("Managed, untouched"), Role::baseline},
                         {"device", say("Device, by the GPU"), Role::kernel},
                         {"card", say("Managed, by the GPU"), Role::first},
                         {"cpu", say("Managed, by the CPU"), Role::second}}};
  if (plan.oversubscribes)
    chart.marks["limit"] = {{.x = context.gpu().memory_bytes, .label = say("The GPU's memory")}};
  context.send(chart);
  constexpr std::array functions{"first_touch", "write_indices", "write_indices", "touch_from"};
  bool is_right = false;
  for (std::size_t done = 0; const double bytes : plan.touched_sizes) {
    const auto count = static_cast<std::size_t>(bytes) / sizeof(std::uint64_t);
    const auto effort = course::part_of(done++, plan.touched_sizes.size(), {0.7, 1}, 0.2,
                                        say("Touching {size}", {{"size", bytes, "B"}}));
    const std::vector variants{first_touch(context, Memory::managed, {}, count, is_right),
                               first_touch(context, Memory::device, true, count, is_right),
                               first_touch(context, Memory::managed, true, count, is_right),
                               first_touch(context, Memory::managed, false, count, is_right)};
    if (!plan.oversubscribes || done < plan.touched_sizes.size()) {
      const auto times = measure(context, variants, effort);
      for (std::size_t index = 0; index < times.size(); ++index)
        context.send(Points{chart.id,
                            chart.series[index].id,
                            {course::with_function(times[index].at(bytes), functions.at(index))}});
      continue;
    }
    // Device memory cannot be this large, and the managed variants are run only once, to save time.
    context.progress(effort.progress_from, effort.stage);
    for (const std::size_t index : {0, 2}) {
      auto once = variants[index];
      double time = 0;
      once.run = [&] { return time = variants[index].run(); };
      verify(context, once);
      const auto sample = summarise_timed(context, {time});
      context.send(Points{chart.id,
                          chart.series[index].id,
                          {course::with_function(sample.at(bytes), functions.at(index))}});
      if (index == 2)
        context.send(sample.as_metric("oversubscribed_ms", say("Oversubscribed"), "ms", 5));
    }
  }
}

}  // namespace warpscope::experiments::unified_memory
