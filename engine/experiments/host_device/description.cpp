#include "engine/model/description.hpp"

namespace warpscope::experiments::host_device {

Description describe() {
  using Kind = Parameter::Kind;
  return {
      .id = "host-device",
      .group = say("Streams"),
      .name = say("CPU beside GPU"),
      .title = say("The host works while the card does"),
      .summary = say("The CPU's share of the work, done before the launch or during the kernel."),
      .parameters = {{.name = "ratio",
                      .kind = Kind::integer,
                      .label = say("Ratio"),
                      .help = say("The card adds n numbers, and the CPU n over this many."),
                      .fallback = 100.0,
                      .range = Range{1, 1e4},
                      .logarithmic = true},
                     {.name = "n",
                      .kind = Kind::integer,
                      .label = say("Elements"),
                      .help = say("Of the arrays that are already on the card."),
                      .fallback = 1e8,
                      .range = Range{1e4, 1e9},
                      .logarithmic = true}},
      .sources = {{"engine/experiments/host_device/gpu.cpp"}, {"kernels/overlap/repeated_add.cu"}}};
}

}  // namespace warpscope::experiments::host_device
