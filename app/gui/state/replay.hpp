#pragma once

#include <deque>

#include "engine/model/run.hpp"

namespace warpscope::gui {

// Hands out a stored run's records a frame at a time, so that it is drawn as a live run is.
class Replay {
 public:
  static constexpr std::size_t most_frames = 30;

  void start(const Run& run);
  void stop() { records_.clear(); }
  bool is_playing() const { return !records_.empty(); }
  std::vector<Record> next_frame();

 private:
  std::deque<Record> records_;
  std::size_t records_per_frame_ = 1;
};

}  // namespace warpscope::gui
