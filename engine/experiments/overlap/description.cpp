#include "engine/core/experiment.hpp"
#include "engine/core/numbers.hpp"

namespace warpscope::experiments::overlap {

Description describe() {
  using Kind = Parameter::Kind;
  return {.id = "overlap",
          .group = say("Streams"),
          .name = say("Copy and compute"),
          .title = say("Copy and compute overlap"),
          .summary = say("Upload, compute and download, in one piece and in overlapping chunks."),
          .parameters =
              {{.name = "streams",
                .kind = Kind::integer,
                .label = say("Streams"),
                .help = say("The data is cut into this many chunks, each with its own stream."),
                .fallback = 4.0,
                .range = Range{1, 64},
                .logarithmic = true},
               {.name = "size",
                .kind = Kind::bytes,
                .label = say("Data"),
                .help = say("Bytes of floats to upload, compute and download."),
                .fallback = 256 * mib,
                .range = Range{sizeof(float), gib},
                .slider = Range{64 * kib, gib},
                .logarithmic = true},
               {.name = "order",
                .kind = Kind::choice,
                .label = say("Issue order"),
                .help = say("Depth first issues one chunk's three steps at a time. Breadth "
                            "first issues all uploads, then all kernels, then all downloads."),
                .fallback = "depth",
                .choices = {{"depth", say("Depth first")}, {"breadth", say("Breadth first")}}}},
          .sources = {{"engine/experiments/overlap/gpu_pipeline.cpp"},
                      {"kernels/overlap/unit_circle.cu"}}};
}

}  // namespace warpscope::experiments::overlap
