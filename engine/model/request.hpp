#pragma once

#include "engine/model/parameter.hpp"

namespace warpscope {

// What a client asks of the engine.
struct Request {
  enum class Mode : std::uint8_t { full, preview, view };
  int id = 0;
  std::string experiment;
  Settings settings;
  std::optional<int> gpu;  // none is the CPU
  Mode mode = Mode::full;
  std::string label;
  std::vector<int> more_gpus;  // that share the work with the first; one may be named twice
  bool is_watched = false;     // by someone at a window
};

}  // namespace warpscope
