#pragma once

#include "kernels/course/common.hpp"

namespace warpscope::kernels {

struct Launch {
  int blocks = 0;
  int threads = 0;
  std::size_t shared_bytes = 0;
  bool is_guarded = true;
};

// elements[i] = i, launched exactly as told. Without its guard it writes one element for every
// thread, so the buffer must be that long.
void count_up(int* elements, int count, const Launch& launch);

}  // namespace warpscope::kernels
