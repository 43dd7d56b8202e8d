#include "engine/experiments/unified_memory/plan.hpp"

#include <algorithm>
#include <cmath>

#include "engine/base/errors.hpp"
#include "engine/base/numbers.hpp"

namespace warpscope::experiments::unified_memory {

Plan plan_touches(double largest, double excess, const Room& room) {
  // Managed memory is granted whether or not there is room, and any page may end on either side.
  const double host_cap = std::floor(0.75 * room.host_free / mib) * mib;
  const double within = std::min(0.9 * room.gpu_free, host_cap);
  if (largest > within) {
    throw OutOfMemory(
        say("This size does not fit: it needs {needed} of managed memory, and only {room} fits "
            "both the card and the host.",
            {{"needed", largest, "B"}, {"room", within, "B"}}));
  }
  Plan plan;
  for (const double share : {1.0 / 64, 1.0 / 16, 1.0 / 4, 1.0})
    plan.touched_sizes.push_back(std::ceil(share * largest / 8) * 8);
  if (excess == 0) return plan;

  if (!room.migrates_on_demand)
    throw Unavailable(
        say("This card or system cannot oversubscribe: it does not move pages on demand."));
  const double wanted = std::floor(excess * room.gpu_bytes / mib) * mib;
  const std::vector<Argument> sizes{
      {"card", room.gpu_bytes, "B"}, {"cap", host_cap, "B"}, {"wanted", wanted, "B"}};
  if (host_cap <= room.gpu_bytes)
    throw OutOfMemory(
        say("Oversubscribing needs more than the card's {card}, and the host can spare only {cap}.",
            sizes));
  if (wanted > host_cap)
    plan.remark = say(
        "Oversubscription was capped at the {cap} that the host can spare, in place of {wanted}.",
        sizes);
  plan.touched_sizes.push_back(std::min(wanted, host_cap));
  plan.oversubscribes = true;
  return plan;
}

}  // namespace warpscope::experiments::unified_memory
