#include "engine/experiments/shared/course.hpp"

namespace warpscope::experiments::md {

Description describe() {
  using Kind = Parameter::Kind;
  return {
      .id = "md",
      .group = course::group(),
      .name = say("Argon"),
      .title = say("Molecular dynamics"),
      .summary = say("A crystal of argon, moved by the CPU, by both, and by the card alone."),
      .parameters = {{.name = "cells",
                      .kind = Kind::integer,
                      .label = say("Cells"),
                      .help = say("Along an edge of the crystal, with four atoms in each. Below 5 "
                                  "an atom would meet two images of another."),
                      .fallback = 7.0,
                      .range = Range{5, 100},
                      .slider = Range{5, 40}},
                     course::count_parameter(
                         "steps", say("Steps"),
                         say("Of 5 fs: so many with the thermostat, and as many again without."),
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
