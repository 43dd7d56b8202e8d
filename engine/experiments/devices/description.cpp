#include "engine/model/description.hpp"

namespace warpscope::experiments::devices {

Description describe() {
  return {.id = "devices",
          .group = say("Transfers"),
          .name = say("Devices"),
          .title = say("The cards in this machine"),
          .summary = say("What each card has, where it sits, and whether it answers."),
          .takes_all_gpus_if = Condition{},
          .sources = {{"engine/experiments/devices/gpu.cpp"}}};
}

}  // namespace warpscope::experiments::devices
