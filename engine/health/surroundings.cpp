#include "engine/health/surroundings.hpp"

#include <algorithm>
#include <array>

#include "engine/core/numbers.hpp"
#include "engine/health/link_findings.hpp"

namespace warpscope::health {

Text Route::name() const {
  switch (kind) {
    case Connection::same_card:
      return say("itself");
    case Connection::nvlink:
      return say("{count} NVLinks", {{"count", nvlinks}});
    case Connection::one_switch:
      return say("PCIe switch");
    case Connection::one_bridge:
      return say("host bridge");
    case Connection::one_node:
      return say("same node");
    case Connection::two_nodes:
      return say("across nodes");
    default:
      return say("unknown");
  }
}

Route route_between(Hardware& hardware, const Card& one, const Card& other) {
  if (one.index == other.index) return {Connection::same_card};
  if (const int nvlinks = hardware.nvlinks_between(one, other))
    return {Connection::nvlink, nvlinks};
  const auto from = hardware.pci_path(one);
  const auto to = hardware.pci_path(other);
  if (from.numa_node && to.numa_node && from.numa_node != to.numa_node)
    return {Connection::two_nodes};
  // A card with no port above it is in a virtual machine, which hides the real way.
  if (from.devices.size() < 2 || to.devices.size() < 2) return {};
  if (from.devices.front().address == to.devices.front().address) return {Connection::one_switch};
  return {from.host_bridge == to.host_bridge ? Connection::one_bridge : Connection::one_node};
}

std::vector<Card> with_surroundings(Hardware& hardware, std::vector<Card> cards) {
  for (auto& card : cards) {
    const auto [readings, path] = Snapshot::of(hardware, card);
    card.numa_node = path.numa_node;
    card.link = readings.link || path.devices.empty() ? readings.link : path.devices.back().link;
    if (!path.devices.empty()) card.best_link = path.devices.back().best_link;
    card.driver = hardware.driver_version();
    for (const auto& other : cards)
      card.connections.push_back(route_between(hardware, card, other).name());
  }
  return cards;
}

Table property_table(const std::vector<Card>& cards, const std::string& cuda) {
  const std::vector names{say("Model"),
                          say("PCI bus id"),
                          say("Compute capability"),
                          say("Multiprocessors"),
                          say("Memory"),
                          say("L2 cache"),
                          say("Shared memory of a multiprocessor"),
                          say("Copy engines"),
                          say("Link now, which idles lower"),
                          say("The card's best link"),
                          say("NUMA node"),
                          say("Driver"),
                          say("CUDA, up to"),
                          say("Threads in a block"),
                          say("Threads on a multiprocessor"),
                          say("Registers of a multiprocessor"),
                          say("Shared memory of a block"),
                          say("Constant memory"),
                          say("Unified addressing"),
                          say("Peak clock"),
                          say("Peak of the memory's pins (modelled)"),
                          say("Peak in fp32 (modelled)")};
  Table table{{say("Property")}};
  for (const auto& name : names) table.rows.push_back({name});
  const Cell unread = say("not known");
  const auto link_cell = [&](const std::optional<Link>& link) {
    return link ? Cell(name_of(*link)) : unread;
  };
  const auto count = [](int number) { return Quantity{1.0 * number}; };
  for (const auto& card : cards) {
    table.columns.push_back(say("Card {card}", {{"card", card.index}}));
    const std::vector<Cell> cells{card.name,
                                  card.pci_bus_id,
                                  card.compute_capability,
                                  count(card.multiprocessors),
                                  Quantity{card.memory_bytes, "B"},
                                  Quantity{card.l2_bytes, "B"},
                                  Quantity{card.shared_bytes_per_multiprocessor, "B"},
                                  count(card.copy_engines),
                                  link_cell(card.link),
                                  link_cell(card.best_link),
                                  card.numa_node ? count(*card.numa_node) : Cell(say("none given")),
                                  card.driver.empty() ? unread : card.driver,
                                  cuda,
                                  count(card.threads_per_block),
                                  count(card.threads_per_multiprocessor),
                                  count(card.registers_per_multiprocessor),
                                  Quantity{card.shared_bytes_per_block, "B"},
                                  Quantity{card.constant_bytes, "B"},
                                  card.unified_addressing ? say("yes") : say("no"),
                                  Quantity{card.clock_mhz, "MHz"},
                                  Quantity{card.memory_pin_gbps, "GB/s"},
                                  Quantity{card.fp32_tflops, "TFLOP/s"}};
    for (std::size_t row = 0; row < names.size(); ++row) table.rows[row].push_back(cells.at(row));
  }
  return table;
}

// The words for the settings are those of the kernel and of lspci, so they are values.
Text peer_settings(Hardware& hardware, const Card& one, const Card& other) {
  const std::string unread = "not readable";
  std::optional<Iommu> iommu;
  std::string redirecting;
  std::string bar1;
  bool acs_is_readable = false;
  for (const auto* card : {&one, &other}) {
    const auto [readings, path] = Snapshot::of(hardware, *card);
    iommu = std::max(iommu, path.iommu);
    bar1 += (bar1.empty() ? "" : ", ") +
            (readings.bar1_bytes ? format_quantity(*readings.bar1_bytes, "B") : unread);
    for (const auto& port : path.devices) {
      if (&port == &path.devices.back()) break;
      acs_is_readable |= port.acs_redirects.has_value();
      if (port.acs_redirects.value_or(false) && redirecting.find(port.address) == std::string::npos)
        redirecting += " " + port.address;
    }
  }
  constexpr std::array modes{"off", "passthrough", "translating"};
  return say("IOMMU: {iommu}. ACS: {acs}. BAR1: {bar1}.",
             {{"iommu", iommu ? modes.at(static_cast<std::size_t>(*iommu)) : unread},
              {"acs", !redirecting.empty() ? "redirects at" + redirecting
                      : acs_is_readable    ? "off"
                                           : unread},
              {"bar1", bar1}});
}

}  // namespace warpscope::health
