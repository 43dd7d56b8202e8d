#pragma once

#include <cblas.h>

#include "engine/base/shared_library.hpp"

namespace warpscope::matrix {

struct OpenBlas {
  SharedLibrary library;
  WARPSCOPE_FUNCTION(sgemm, cblas_sgemm);
  WARPSCOPE_FUNCTION(dgemm, cblas_dgemm);
  char* (*kernel_name)() = library.find<char*()>("openblas_get_corename");
  int (*threads)() = library.find<int()>("openblas_get_num_threads");
  void (*set_threads)(int) = library.find<void(int)>("openblas_set_num_threads");
  int (*threading)() = library.find<int()>("openblas_get_parallel");
};

// Loaded by the first call. Throws Unavailable.
const OpenBlas& openblas();

}  // namespace warpscope::matrix
