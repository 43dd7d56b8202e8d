#include "engine/core/errors.hpp"
#include "engine/gpu/trace.hpp"

namespace warpscope::gpu {

Trace trace(const std::function<void()>& /*work*/) {
  throw Unavailable(say("The toolkit of this build had no CUPTI."));
}

}  // namespace warpscope::gpu
