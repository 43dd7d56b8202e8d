#include "app/gui/state/replay.hpp"

#include <algorithm>

namespace warpscope::gui {

void Replay::start(const Run& run) {
  records_.clear();
  std::ranges::move(unfold(run), std::back_inserter(records_));
  records_per_frame_ = records_.size() / most_frames + 1;
}

std::vector<Record> Replay::next_frame() {
  std::vector<Record> frame;
  for (; frame.size() < records_per_frame_ && is_playing(); records_.pop_front())
    frame.push_back(std::move(records_.front()));
  return frame;
}

}  // namespace warpscope::gui
