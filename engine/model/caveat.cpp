#include "engine/model/caveat.hpp"

#include <algorithm>
#include <array>

namespace warpscope {

Caveats merged(Caveats one, const Caveats& other) {
  one.insert(one.end(), other.begin(), other.end());
  std::ranges::sort(one);
  one.erase(std::ranges::unique(one).begin(), one.end());
  return one;
}

Text names_of(const Caveats& caveats) {
  const std::array names{say("unsteady"), say("includes launch time"), say("throttled"),
                         say("L2 cache")};
  Text all;
  for (const auto caveat : caveats) {
    const auto& name = names.at(static_cast<std::size_t>(caveat));
    all = all.empty() ? name : say("{list}, {next}", {{"list", all}, {"next", name}});
  }
  return all;
}

Text explanation_of(Caveat caveat) {
  const std::array explanations{
      say("Unsteady: sampling ended before the median was known to within 0.5%, so another run may "
          "give a different value."),
      say("Includes launch time: the host took too long to queue the work, so the GPU may have "
          "waited for it inside the timed interval."),
      say("Throttled: the GPU lowered its clocks for power or temperature during the measurement. "
          "See nvidia-smi -q -d PERFORMANCE."),
      say("L2 cache: the data is small enough to stay in the GPU's L2 cache, so this may be the "
          "speed of the cache and not of GPU memory.")};
  return explanations.at(static_cast<std::size_t>(caveat));
}

}  // namespace warpscope
