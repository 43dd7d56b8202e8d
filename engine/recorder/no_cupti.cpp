#include "engine/base/errors.hpp"
#include "engine/recorder/activity.hpp"

namespace warpscope::recorder {

Activity record_activity(const std::function<void()>& /*work*/) {
  throw Unavailable(say("The toolkit of this build had no CUPTI."));
}

}  // namespace warpscope::recorder
