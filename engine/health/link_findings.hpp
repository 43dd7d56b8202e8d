#pragma once

#include "engine/core/hardware.hpp"
#include "engine/core/record.hpp"

// The verdict on one card's link, from what was read around a measurement. Nothing here needs CUDA.
namespace warpscope::health {

struct Snapshot {
  Readings readings;
  PciPath path;

  static Snapshot of(Hardware& hardware, const Card& card) {
    return {hardware.readings(card), hardware.pci_path(card)};
  }
  // Replays, and the errors that the devices on its path have reported. None if none can be read.
  std::optional<double> reported_errors() const;
};

struct LinkEvidence {
  Card card;
  Snapshot before;
  Snapshot loaded;  // while copies ran, since an idle link slows down
  Snapshot after;
  // From pinned memory, in copies large enough to fill the link.
  std::optional<double> upload_gbps;
  std::optional<double> download_gbps;
};

std::string name_of(const Link& link);

// Of all hops between the processor and the card, under load.
std::optional<Link> narrowest_link(const LinkEvidence& evidence);

// On its hops, its speed, its errors, its clocks and other users of the card.
std::vector<Note> link_findings(const LinkEvidence& evidence);

}  // namespace warpscope::health
