#include "engine/base/errors.hpp"
#include "engine/recorder/activity.hpp"

namespace warpscope::recorder {

std::vector<Activity> record_activity(const std::function<void()>& /*work*/, int /*runs*/) {
  throw Unavailable(
      say("This copy of Warpscope was built without CUPTI, NVIDIA's tracing library."));
}

}  // namespace warpscope::recorder
