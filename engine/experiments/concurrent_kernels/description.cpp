#include "engine/model/description.hpp"

namespace warpscope::experiments::concurrent_kernels {

Description describe() {
  using Kind = Parameter::Kind;
  return {.id = "concurrent-kernels",
          .group = say("Streams"),
          .name = say("Many kernels"),
          .title = say("Concurrent kernels"),
          .summary =
              say("Runs one small kernel in each stream, and adds streams until the GPU is full."),
          .parameters = {{.name = "streams",
                          .kind = Kind::integer,
                          .label = say("Streams"),
                          .help = say(
                              "Each stream runs one kernel of 8 blocks on its own 1,024 floats."),
                          .fallback = 16.0,
                          .range = Range{1, 512},
                          .logarithmic = true},
                         {.name = "work",
                          .kind = Kind::integer,
                          .label = say("Additions"),
                          .help = say("How many additions each thread makes, one after the other."),
                          .fallback = 1e6,
                          .range = Range{1, 4e6},
                          .slider = Range{1e3, 4e6},
                          .logarithmic = true}},
          .sources = {{"engine/experiments/concurrent_kernels/gpu.cpp"},
                      {"kernels/overlap/repeated_add.cu"}}};
}

}  // namespace warpscope::experiments::concurrent_kernels
