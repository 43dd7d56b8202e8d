#pragma once

#include "kernels/course/common.hpp"

namespace warpscope::kernels {

struct Launch {
  int blocks = 0;
  int threads = 0;
  std::size_t shared_bytes = 0;
  bool is_guarded = true;
};

// Sets elements[i] = i, with exactly the given launch configuration. Without
// the guard every thread writes an element, so the buffer must have room for
// one per thread.
void count_up(int* elements, int count, const Launch& launch);

}  // namespace warpscope::kernels
