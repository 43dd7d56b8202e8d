#include "engine/experiments/shared/course.hpp"

namespace warpscope::experiments::errors {

Description describe() {
  return {.id = "errors",
          .group = course::group(),
          .name = say("Errors"),
          .title = say("Errors"),
          .summary = say(
              "Makes seven harmless CUDA mistakes on purpose, and shows where each is reported."),
          .parameters = {course::count_parameter("n", say("Elements"),
                                                 say("The length of the array."), 300, {1, 4096}),
                         course::count_parameter("block", say("Block"), say("Threads in a block."),
                                                 128, {1, 1024})},
          .sources = {{"engine/experiments/errors/gpu.cpp"}, {"kernels/course/count_up.cu"}}};
}

}  // namespace warpscope::experiments::errors
