#include "engine/experiments/shared/course.hpp"

namespace warpscope::experiments::reduction {

Description describe() {
  Parameter block{.name = "block",
                  .kind = Parameter::Kind::choice,
                  .label = say("Block"),
                  .help = say("Threads per block in variants 1 to 9, which are the book's."),
                  .fallback = 128.0};
  for (int threads = 32; threads <= 1024; threads *= 2)
    block.choices.push_back({1.0 * threads, verbatim(std::to_string(threads))});
  return {.id = "reduction",
          .group = course::group(),
          .name = say("Reduction"),
          .title = say("Reduction"),
          .summary = say("Implementations of a large sum: how fast each is, and how accurate."),
          .parameters = {course::count_parameter("n", say("Elements"),
                                                 say("How many numbers are summed. Each is 1.23."),
                                                 1e8, {1, 1e9}),
                         course::precision_parameter(), block},
          .sources = {{"kernels/course/reduction.cu"},
                      {"kernels/course/reduction_wide.cu"},
                      {"kernels/course/cccl.cu"},
                      {"engine/experiments/shared/reduction/gpu_sums.hpp"},
                      {"engine/experiments/reduction/cpu_sums.hpp"}}};
}

}  // namespace warpscope::experiments::reduction
