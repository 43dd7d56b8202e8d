#include "engine/experiments/shared/course.hpp"

namespace warpscope::experiments::libraries {

Description describe() {
  return {
      .id = "libraries",
      .group = course::group(),
      .name = say("Libraries"),
      .title = say("Libraries"),
      .summary = say("Checks the results of Thrust, cuBLAS, cuSOLVER and cuRAND, and times them."),
      .parameters = {course::count_parameter("samples", say("Samples"),
                                             say("Random numbers in each histogram."), 1e5,
                                             {100, 1e7}),
                     {.name = "seed",
                      .kind = Parameter::Kind::integer,
                      .label = say("Seed"),
                      .help = say("The seed of cuRAND's random number generator."),
                      .fallback = 1234.0,
                      .range = Range{0, 1e9},
                      .slider = Range{0, 2000}}},
      .sources = {{"kernels/course/cccl.cu"},
                  {"engine/gpu/cublas.cpp"},
                  {"engine/gpu/cusolver.cpp"},
                  {"engine/gpu/curand.cpp"}}};
}

}  // namespace warpscope::experiments::libraries
