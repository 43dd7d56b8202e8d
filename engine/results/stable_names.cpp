#include "engine/results/stable_names.hpp"

#include <map>

namespace warpscope {
namespace {

// Today's pattern, and that of version 1. Add a row whenever a name in a chart is reworded.
std::string first_wording(const std::string& pattern) {
  static const std::map<std::string_view, std::string_view> reworded{
      {"1 entry per thread", "1 entry a thread"},
      {"8 entries per thread", "8 entries a thread"},
      {"All on GPU", "Whole"},
      {"Arrival order", "Came as"},
      {"Current link (slower when idle)", "Link now, which idles lower"},
      {"Device to device", "Within the card"},
      {"Device, by the GPU", "Device, by the card"},
      {"Doubling test", "Four times as sent"},
      {"From GPU", "From card"},
      {"GPU", "Card"},
      {"GPU elements / CPU elements", "GPU's elements over CPU's"},
      {"GPU {from} to {to}, direct", "card {from} to {to}, direct"},
      {"GPU {from} to {to}, staged", "card {from} to {to}, staged"},
      {"GPU {gpu}", "Card {gpu}"},
      {"GPU {gpu}, stream {n}", "Card {gpu}, stream {n}"},
      {"GPU {gpu}, worker {n}", "Card {gpu}, worker {n}"},
      {"GPUs", "Cards"},
      {"GPUs {one} and {other}", "Cards {one} and {other}"},
      {"Label or file", "Machine"},
      {"Location", "Lives"},
      {"Managed, by the GPU", "Managed, by the card"},
      {"Metric", "Figure"},
      {"On the GPU", "On the card"},
      {"Peak bandwidth (modelled)", "Peak of the memory's pins (modelled)"},
      {"Pieces per GPU", "Pieces per card"},
      {"Pinned, GPU's node", "Pinned, card's node"},
      {"RTX 2070, all on GPU", "RTX 2070, whole"},
      {"Read bandwidth of the norm maps", "Norm maps, read at"},
      {"Sum, variant 2", "Sum, rung 2"},
      {"Sum, variant 8", "Sum, rung 8"},
      {"Summation method", "Way"},
      {"The GPU's best link", "The card's best link"},
      {"This GPU", "This card"},
      {"Tile, bank conflicts", "Tile"},
      {"Time with the fastest tile", "Its whole call"},
      {"To GPU", "To card"},
      {"Total duration", "In all"},
      {"Worker {n}, GPU {gpu}", "Worker {n}, card {gpu}"},
      {"compared with diagonalising", "against diagonalising"},
      {"device", "card"},
      {"device to device", "within the card"},
      {"device-to-device copy", "copy within the card"},
      {"each direction", "each way"},
      {"iterations/s", "turns/s"},
      {"on GPU {gpu}", "on card {gpu}"},
      {"serial time / overlapped time", "before the launch over during it"},
      {"share of the dense product", "kept, of the dense product's"},
      {"τ for the fastest tile", "Its τ"},
  };
  const auto found = reworded.find(pattern);
  return found == reworded.end() ? pattern : std::string(found->second);
}

}  // namespace

std::string stable_name(const Text& name) { return fill(name, first_wording); }

}  // namespace warpscope
