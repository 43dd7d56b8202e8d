#include "engine/experiments/shared/course.hpp"
#include "kernels/course/transpose.hpp"

namespace warpscope::experiments::transpose {

Description describe() {
  return {
      .id = "transpose",
      .group = course::group(),
      .name = say("Transpose"),
      .title = say("Transpose"),
      .summary = say("How coalescing and bank conflicts change the speed of a matrix transpose."),
      .parameters = {course::count_parameter("n", say("Side"), say("The matrix is n × n."), 10000,
                                             {1, kernels::largest_transpose_side}),
                     course::precision_parameter()},
      .sources = {{"kernels/course/transpose.cu"},
                  {"engine/experiments/transpose/cpu_transposes.hpp"},
                  {"engine/experiments/transpose/gpu_libraries.hpp"},
                  {"engine/gpu/cublas.cpp"}}};
}

}  // namespace warpscope::experiments::transpose
