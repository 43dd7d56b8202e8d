#pragma once

#include <functional>

#include "engine/base/errors.hpp"
#include "engine/measure/context.hpp"

namespace warpscope::recorder {

struct Activity {
  std::vector<Span> spans;
  std::vector<HostCall> calls;
};

// Runs `work` twice under CUPTI and returns the second run's copies and kernels, in issue order.
// Times are milliseconds from the first call, and streams are numbered as they first appear.
// The spans' threads have the ids of host::thread_id(), and the calls are those of all threads.
// Throws Unavailable if CUPTI is absent or another tool holds it.
Activity record_activity(const std::function<void()>& work);

// Returns traced(). If CUPTI is unavailable, warns and returns from_events(), marked as estimated.
inline Chart traced_or_estimated(Context& context, const std::function<Chart()>& traced,
                                 const std::function<Chart()>& from_events) try {
  return traced();
} catch (const Unavailable& why) {
  auto timeline = from_events();
  timeline.origin = Origin::estimated;
  context.note(Note::Kind::warning,
               say("{why} On the timeline, end times are measured, but start times are estimated.",
                   {{"why", why.text()}}));
  return timeline;
}

}  // namespace warpscope::recorder
