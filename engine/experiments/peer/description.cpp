#include "engine/model/description.hpp"
#include "engine/base/numbers.hpp"

namespace warpscope::experiments::peer {

Description describe() {
  using Kind = Parameter::Kind;
  return {
      .id = "peer",
      .group = say("Transfers"),
      .name = say("Card to card"),
      .title = say("Card to card"),
      .summary = say("Whether each pair of cards can reach each other, how fast, and whether the "
                     "data arrives."),
      .parameters = {{.name = "size",
                      .kind = Kind::bytes,
                      .label = say("Largest copy"),
                      .help = say("The size of the maps' copies and of the ping-pong."),
                      .fallback = 64 * mib,
                      .range = Range{kib, 4 * gib},
                      .slider = Range{64 * kib, gib},
                      .logarithmic = true},
                     {.name = "copies",
                      .kind = Kind::integer,
                      .label = say("Ping-pongs"),
                      .help = say("How often the ping-pong crosses between two cards."),
                      .fallback = 100.0,
                      .range = Range{2, 1000},
                      .slider = Range{}},
                     {.name = "deadline",
                      .kind = Kind::real,
                      .label = say("Deadline, s"),
                      .help = say("A pair that takes longer is taken to hang. Its process is "
                                  "killed, and the others go on."),
                      .fallback = 20.0,
                      .range = Range{0.1, 3600},
                      .slider = Range{}},
                     {.name = "from",
                      .kind = Kind::integer,
                      .label = say("From"),
                      .help = say("With --to, the cell of the maps whose curve is drawn. From 0."),
                      .range = Range{0, 63},
                      .view = true},
                     {.name = "to",
                      .kind = Kind::integer,
                      .label = say("To"),
                      .help = say("See --from."),
                      .range = Range{0, 63},
                      .view = true},
                     {.name = "one-pair", .kind = Kind::toggle, .internal = true}},
      .takes_all_gpus_if = Condition{},
      .sources = {{"engine/experiments/peer/gpu_pair.cpp"},
                  {"kernels/peer/double.cu"},
                  {"engine/experiments/peer/gpu_single.cpp"},
                  {"kernels/bandwidth/copy.cu"}}};
}

}  // namespace warpscope::experiments::peer
