#include "engine/experiments/shared/course.hpp"

namespace warpscope::experiments::roofline {

Description describe() {
  return {.id = "roofline",
          .group = course::group(),
          .name = say("Roofline"),
          .title = say("Roofline"),
          .summary =
              say("Whether a kernel is limited by memory bandwidth or by arithmetic throughput."),
          .parameters = {{.name = "intensity",
                          .kind = Parameter::Kind::real,
                          .label = say("Intensity"),
                          .help = say(
                              "Floating-point operations per byte that the kernel reads or writes. "
                              "It is rounded to a whole number of multiply-adds per element."),
                          .fallback = 4.0,
                          .range = Range{0.25, 512},
                          .logarithmic = true},
                         course::precision_parameter()},
          .has_previews = true,
          .sources = {{"kernels/course/intensity.cu"},
                      {"engine/experiments/roofline/gpu.cpp"},
                      {"engine/experiments/roofline/gpu_roots.cpp"}}};
}

}  // namespace warpscope::experiments::roofline
