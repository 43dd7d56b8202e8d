#include "tests/fake_cards/machine.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <sstream>

#include "engine/core/errors.hpp"

namespace warpscope::test {
namespace {

std::vector<std::string> words_of(const char* variable) {
  const char* value = std::getenv(variable);
  std::istringstream words(value ? value : "");
  return {std::istream_iterator<std::string>(words), {}};
}

}  // namespace

FakeMachine::FakeMachine() : cards_(words_of("FAKE_CARDS")), faults_(words_of("FAKE_PAIRS")) {}

bool FakeMachine::has(const Card& card, const std::string& trait) const {
  return cards_.at(card.index).find("+" + trait) != std::string::npos;
}

bool FakeMachine::has(const Card& from, const Card& to, const std::string& fault) const {
  return std::ranges::count(faults_, fmt::format("{}>{}:{}", from.index, to.index, fault)) > 0;
}

std::string FakeMachine::switch_of(const Card& card) const {
  return has(card, "switch1") ? "a" : has(card, "switch2") ? "b" : "";
}

Link FakeMachine::link_of(const Card& card) const {
  return {4, has(card, "slot4") || has(card, "trained4") ? 4 : 16};
}

void FakeMachine::open(const Card& card) const {
  if (has(card, "busy")) throw Unavailable(say("The card is reserved by another process."));
  if (has(card, "full")) throw OutOfMemory(say("The card ran out."));
}

Survey FakeMachine::survey() {
  Survey found{.cuda = "0.0"};
  for (int index = 0; const auto& words : cards_) {
    found.cards.push_back({.index = index,
                           .name = "Fake " + words.substr(0, words.find('+')),
                           .pci_bus_id = fmt::format("0000:{}3:00.0", index),
                           .unified_addressing = true});
    ++index;
  }
  return found;
}

Readings FakeMachine::readings(const Card& card) {
  return {.link = link_of(card),
          .replays = has(card, "replays") ? copies_made : 3,
          .bar1_bytes = 256 << 20,
          .processes = has(card, "shared") ? 2 : 1,
          .throttling = Readings::Throttling{.by_heat = has(card, "hot")}};
}

PciPath FakeMachine::pci_path(const Card& card) {
  const Link full{4, 16};
  const auto shared = switch_of(card);
  const auto device = [](std::string address, Link link, Link best) {
    return PciDevice{std::move(address), link, best, 0, 0, true};
  };
  PciPath path{.host_bridge = "pci0000:00", .iommu = Iommu::translating};
  if (!shared.empty())
    path.devices = {device("0000:00:0" + shared + ".0", full, full),
                    device("0000:" + shared + "0:00.0", full, full)};
  path.devices.push_back(device(fmt::format("0000:{}2:00.0", card.index), link_of(card),
                                has(card, "slot4") ? link_of(card) : full));
  path.devices.push_back(device(card.pci_bus_id, link_of(card), full));
  return path;
}

bool FakeMachine::can_access(const Card& card, const Card& peer) {
  return card.name == peer.name && card.name != "Fake GeForce" && !has(card, peer, "blocked");
}

int FakeMachine::nvlinks_between(const Card& one, const Card& other) {
  return has(one, "nvlink") && has(other, "nvlink") ? 4 : 0;
}

}  // namespace warpscope::test
