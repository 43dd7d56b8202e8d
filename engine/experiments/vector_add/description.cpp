#include "engine/experiments/shared/course.hpp"

namespace warpscope::experiments::vector_add {

Description describe() {
  return {.id = "vector-add",
          .group = course::group(),
          .name = say("Vector add"),
          .title = say("Vector add"),
          .summary = say(
              "z = x + y on the CPU and on the GPU, with and without the time to copy the data."),
          .parameters = {course::count_parameter("n", say("Elements"),
                                                 say("The length of the longest vectors."), 1e8,
                                                 {1, 1e9}),
                         course::precision_parameter()},
          .sources = {{"kernels/course/vector_add.cu"},
                      {"kernels/course/table_add.cu"},
                      {"engine/experiments/shared/gpu_vectors.hpp"},
                      {"engine/experiments/shared/vectors.hpp"}}};
}

}  // namespace warpscope::experiments::vector_add
