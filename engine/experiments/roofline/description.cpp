#include "engine/experiments/shared/course.hpp"

namespace warpscope::experiments::roofline {

Description describe() {
  return {.id = "roofline",
          .group = course::group(),
          .name = say("Roofline"),
          .title = say("Roofline"),
          .summary = say("Whether a kernel waits for the memory or for the arithmetic."),
          .parameters = {{.name = "intensity",
                          .kind = Parameter::Kind::real,
                          .label = say("Intensity"),
                          .help = say("Operations for each byte that the kernel moves. It takes "
                                      "the nearest whole number of multiply-adds."),
                          .fallback = 4.0,
                          .range = Range{0.25, 512},
                          .logarithmic = true},
                         course::precision_parameter()},
          .has_previews = true,
          .sources = {{"kernels/course/intensity.cu"}, {"engine/experiments/roofline/gpu.cpp"}}};
}

}  // namespace warpscope::experiments::roofline
