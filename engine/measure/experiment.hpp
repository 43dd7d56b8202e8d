#pragma once

#include "engine/model/description.hpp"

namespace warpscope {

class Context;

struct Experiment {
  using Function = void (*)(Context&);
  Description description;
  Function run_on_cpu = nullptr;
  Function run_on_gpu = nullptr;
  // Redraws whatever depends on the view parameters, using what the last run left in the cache.
  Function draw_view = nullptr;
};

}  // namespace warpscope
