#include "engine/matrix/openblas.hpp"

#include <cstdlib>

namespace warpscope::matrix {

// After a call its threads spin for about 100 ms, and would take the cores from whatever is
// timed next. The setting is a power of two, in cycles, and is read once, on loading.
const OpenBlas& openblas() {
  static const OpenBlas loaded = [] {
    setenv("OPENBLAS_THREAD_TIMEOUT", "18", 0);
    return OpenBlas{SharedLibrary("libopenblas.so.0")};
  }();
  return loaded;
}

}  // namespace warpscope::matrix
