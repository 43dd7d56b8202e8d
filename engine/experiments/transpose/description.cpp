#include "engine/experiments/shared/course.hpp"

namespace warpscope::experiments::transpose {

Description describe() {
  return {.id = "transpose",
          .group = course::group(),
          .name = say("Transpose"),
          .title = say("Transpose"),
          .summary = say("The same bytes, moved in orders that memory likes and dislikes."),
          .parameters = {course::count_parameter("n", say("Side"), say("The matrix is n × n."),
                                                 10000, {1, 32768}),
                         course::precision_parameter()},
          .sources = {{"kernels/course/transpose.cu"}, {"kernels/course/transpose.hpp"}}};
}

}  // namespace warpscope::experiments::transpose
