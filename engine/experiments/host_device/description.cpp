#include "engine/model/description.hpp"

namespace warpscope::experiments::host_device {

Description describe() {
  using Kind = Parameter::Kind;
  return {
      .id = "host-device",
      .group = say("Streams"),
      .name = say("CPU beside GPU"),
      .title = say("Overlapping CPU and GPU work"),
      .summary = say("Compares doing the CPU's share of the work before the kernel launch and "
                     "while the kernel runs."),
      .parameters = {{.name = "ratio",
                      .kind = Kind::integer,
                      .label = say("Ratio"),
                      .help =
                          say("The GPU adds n numbers, and the CPU adds n divided by this ratio."),
                      .fallback = 100.0,
                      .range = Range{1, 1e4},
                      .logarithmic = true},
                     {.name = "n",
                      .kind = Kind::integer,
                      .label = say("Elements"),
                      .help = say("The length n of the arrays, which are already in GPU memory."),
                      .fallback = 1e8,
                      .range = Range{1e4, 1e9},
                      .logarithmic = true}},
      .sources = {{"engine/experiments/host_device/gpu.cpp"}, {"kernels/overlap/repeated_add.cu"}}};
}

}  // namespace warpscope::experiments::host_device
