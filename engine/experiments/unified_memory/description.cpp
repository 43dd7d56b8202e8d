#include "engine/base/numbers.hpp"
#include "engine/experiments/shared/course.hpp"

namespace warpscope::experiments::unified_memory {

Description describe() {
  using Kind = Parameter::Kind;
  return {
      .id = "unified-memory",
      .group = course::group(),
      .name = say("Unified memory"),
      .title = say("Unified memory"),
      .summary = say(
          "The CPU and the GPU share one pointer, and pages migrate to whichever accesses them."),
      .parameters = {{.name = "size",
                      .kind = Kind::bytes,
                      .label = say("Vector"),
                      .help = say("Bytes in each of the three vectors of doubles."),
                      .fallback = 128 * mib,
                      .range = Range{mib, 64 * gib},
                      .slider = Range{mib, 2 * gib},
                      .logarithmic = true},
                     {.name = "oversubscribe",
                      .kind = Kind::toggle,
                      .label = say("Oversubscribe"),
                      .help = say("Also use more managed memory than fits in GPU memory. That can "
                                  "take minutes, and can hang a shared GPU."),
                      .fallback = false},
                     {.name = "excess",
                      .kind = Kind::real,
                      .label = say("× GPU memory"),
                      .help = say("How much managed memory to use, as a multiple of the GPU's "
                                  "memory. It is limited by the host's free memory."),
                      .fallback = 1.25,
                      .range = Range{1.05, 4},
                      .only_if = Condition{"oversubscribe", {true}}}},
      .waits_to_be_run = true,
      .sources = {{"engine/experiments/unified_memory/gpu.cpp"},
                  {"engine/experiments/unified_memory/gpu_touch.cpp"},
                  {"engine/experiments/unified_memory/gpu_spamm.cpp"},
                  {"kernels/course/touch.cu"},
                  {"engine/experiments/shared/gpu_vectors.hpp"}}};
}

}  // namespace warpscope::experiments::unified_memory
