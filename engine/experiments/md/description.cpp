#include "engine/experiments/shared/course.hpp"

namespace warpscope::experiments::md {

Description describe() {
  using Kind = Parameter::Kind;
  return {
      .id = "md",
      .group = course::group(),
      .name = say("Argon"),
      .title = say("Molecular dynamics"),
      .summary = say("Simulates an argon crystal on the CPU, on the CPU and GPU together, and on "
                     "the GPU alone."),
      .parameters =
          {{.name = "cells",
            .kind = Kind::integer,
            .label = say("Cells"),
            .help = say(
                "Unit cells along each edge of the crystal, with four atoms per cell. With fewer "
                "than 5, an atom would interact with two periodic images of the same neighbour."),
            .fallback = 7.0,
            .range = Range{5, 100},
            .slider = Range{5, 40}},
           course::count_parameter("steps", say("Steps"),
                                   say("Time steps of 5 fs. The run takes this many with the "
                                       "thermostat on, and as many again with it off."),
                                   1000, {1, 1e6}),
           {.name = "temperature",
            .kind = Kind::real,
            .label = say("Kelvin"),
            .help = say("The thermostat's temperature."),
            .fallback = 60.0,
            .range = Range{1, 1000},
            .slider = Range{10, 600}},
           course::precision_parameter()},
      .sources = {{"kernels/argon/stages.cu"},
                  {"kernels/argon/physics.hpp"},
                  {"kernels/argon/fused.cu"},
                  {"kernels/argon/fused.hpp"},
                  {"kernels/argon/fused_lists.cuh"},
                  {"kernels/argon/fused_sort.cuh"},
                  {"engine/experiments/shared/md/on_host.cpp"}}};
}

}  // namespace warpscope::experiments::md
