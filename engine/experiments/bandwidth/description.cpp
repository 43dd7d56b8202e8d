#include "engine/core/experiment.hpp"
#include "engine/core/numbers.hpp"

namespace warpscope::experiments::bandwidth {

Description describe() {
  return {.id = "bandwidth",
          .group = say("Transfers"),
          .name = say("Bandwidth"),
          .title = say("Copy bandwidth"),
          .summary = say("How fast bytes move to, from and within the card, against their number."),
          .parameters = {{.name = "max-size",
                          .kind = Parameter::Kind::bytes,
                          .label = say("Largest copy"),
                          .help = say("Sizes double from 1 KiB up to this one."),
                          .fallback = 256 * mib,
                          .range = Range{kib, 1024 * gib},
                          .slider = Range{kib, 4 * gib},
                          .logarithmic = true}},
          .sources = {{"engine/experiments/bandwidth/gpu.cpp"},
                      {"kernels/gate.cu"},
                      {"kernels/bandwidth/pattern.cu"},
                      {"engine/experiments/bandwidth/cpu.cpp"}}};
}

}  // namespace warpscope::experiments::bandwidth
