#include "engine/model/description.hpp"
#include "engine/base/numbers.hpp"

namespace warpscope::experiments::bandwidth {

Description describe() {
  return {
      .id = "bandwidth",
      .group = say("Transfers"),
      .name = say("Bandwidth"),
      .title = say("Copy bandwidth"),
      .summary = say("How fast bytes move to, from and within the card, against their number."),
      .parameters =
          {{.name = "mode",
            .kind = Parameter::Kind::choice,
            .label = say("Measure"),
            .help = say("A sweep goes through the sizes and the kinds of memory. All-cards times "
                        "every card alone and all at once. A monitor goes on until it is stopped."),
            .fallback = "sweep",
            .choices = {{"sweep", say("Every size")},
                        {"all-cards", say("All cards")},
                        {"monitor", say("Over time")}}},
           {.name = "max-size",
            .kind = Parameter::Kind::bytes,
            .label = say("Largest copy"),
            .help = say(
                "Sizes double from 1 KiB up to this one. The other modes use it, up to 64 MiB."),
            .fallback = 256 * mib,
            .range = Range{kib, 1024 * gib},
            .slider = Range{kib, 4 * gib},
            .logarithmic = true},
           {.name = "seconds",
            .kind = Parameter::Kind::real,
            .label = say("Seconds"),
            .help = say("When the monitor ends by itself."),
            .when_unset = say("until stopped"),
            .range = Range{0, 1e8},
            .only_if = Condition{"mode", {"monitor"}}},
           {.name = "numa-node",
            .kind = Parameter::Kind::integer,
            .label = say("NUMA node"),
            .help = say("Where the host's memory and the worker go. The card's own node, unless it "
                        "is given."),
            .when_unset = say("the card's"),
            .range = Range{0, 1023},
            .slider = Range{}}},
      .takes_all_gpus_if = Condition{"mode", {"all-cards"}},
      .sources = {{"engine/experiments/shared/gpu_copies.cpp"},
                  {"kernels/bandwidth/copy.cu"},
                  {"kernels/gate.cu"},
                  {"kernels/bandwidth/pattern.cu"},
                  {"engine/experiments/bandwidth/cpu.cpp"}}};
}

}  // namespace warpscope::experiments::bandwidth
