#pragma once

#include "engine/core/chart.hpp"
#include "engine/core/hardware.hpp"

// Where the cards sit in the machine.
namespace warpscope::health {

// From the nearest to the farthest.
enum class Connection : std::uint8_t {
  same_card,
  nvlink,
  one_switch,
  one_bridge,
  one_node,
  two_nodes,
  unknown
};

struct Route {
  Connection kind = Connection::unknown;
  int nvlinks = 0;

  Text name() const;
};

Route route_between(Hardware& hardware, const Card& one, const Card& other);

// Adds each card's NUMA node, link, driver, and connection to each of these cards.
std::vector<Card> with_surroundings(Hardware& hardware, std::vector<Card> cards);

// A row for each property, and a column for each card.
Table property_table(const std::vector<Card>& cards, const std::string& cuda);

// What decides whether traffic between two cards arrives: the IOMMU, ACS and the size of BAR1.
Text peer_settings(Hardware& hardware, const Card& one, const Card& other);

inline bool is_geforce(std::string_view name) {
  return name.find("GeForce") != std::string_view::npos;
}

}  // namespace warpscope::health
