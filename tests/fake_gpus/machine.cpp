#include "tests/fake_gpus/machine.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <sstream>

#include "engine/base/errors.hpp"

namespace warpscope::test {
namespace {

std::vector<std::string> words_of(const char* variable) {
  const char* value = std::getenv(variable);
  std::istringstream words(value ? value : "");
  return {std::istream_iterator<std::string>(words), {}};
}

}  // namespace

FakeMachine::FakeMachine() : gpus_(words_of("FAKE_GPUS")), faults_(words_of("FAKE_PAIRS")) {}

bool FakeMachine::has(const Gpu& gpu, const std::string& trait) const {
  return gpus_.at(gpu.index).find("+" + trait) != std::string::npos;
}

bool FakeMachine::has(const Gpu& from, const Gpu& to, const std::string& fault) const {
  return std::ranges::count(faults_, fmt::format("{}>{}:{}", from.index, to.index, fault)) > 0;
}

std::string FakeMachine::switch_of(const Gpu& gpu) const {
  return has(gpu, "switch1") ? "a" : has(gpu, "switch2") ? "b" : "";
}

Link FakeMachine::link_of(const Gpu& gpu) const {
  return {4, has(gpu, "slot4") || has(gpu, "trained4") ? 4 : 16};
}

void FakeMachine::open(const Gpu& gpu) const {
  if (has(gpu, "busy")) throw Unavailable(say("The GPU is reserved by another process."));
  if (has(gpu, "full")) throw OutOfMemory(say("The GPU ran out."));
}

Survey FakeMachine::survey() {
  Survey found{.cuda = "0.0"};
  for (int index = 0; const auto& words : gpus_) {
    found.gpus.push_back({.index = index,
                          .name = "Fake " + words.substr(0, words.find('+')),
                          .pci_bus_id = fmt::format("0000:{}3:00.0", index),
                          .unified_addressing = true});
    ++index;
  }
  return found;
}

Readings FakeMachine::readings(const Gpu& gpu) {
  return {.link = link_of(gpu),
          .replays = has(gpu, "replays") ? copies_made : 3,
          .bar1_bytes = 256 << 20,
          .processes = has(gpu, "shared") ? 2 : 1,
          .throttling = Readings::Throttling{.by_heat = has(gpu, "hot")}};
}

PciPath FakeMachine::pci_path(const Gpu& gpu) {
  const Link full{4, 16};
  const auto shared = switch_of(gpu);
  const auto device = [](std::string address, Link link, Link best) {
    return PciDevice{std::move(address), link, best, 0, 0, true};
  };
  PciPath path{.host_bridge = "pci0000:00", .iommu = Iommu::translating};
  if (!shared.empty())
    path.devices = {device("0000:00:0" + shared + ".0", full, full),
                    device("0000:" + shared + "0:00.0", full, full)};
  path.devices.push_back(device(fmt::format("0000:{}2:00.0", gpu.index), link_of(gpu),
                                has(gpu, "slot4") ? link_of(gpu) : full));
  path.devices.push_back(device(gpu.pci_bus_id, link_of(gpu), full));
  return path;
}

bool FakeMachine::can_access(const Gpu& gpu, const Gpu& peer) {
  return gpu.name == peer.name && gpu.name != "Fake GeForce" && !has(gpu, peer, "blocked");
}

int FakeMachine::nvlinks_between(const Gpu& one, const Gpu& other) {
  return has(one, "nvlink") && has(other, "nvlink") ? 4 : 0;
}

}  // namespace warpscope::test
