#pragma once

#include <optional>
#include <string_view>

#include "engine/system/pci.hpp"

// What is published about common GPU models. None of it was measured here.
namespace warpscope {

struct GpuModel {
  // A rate in GB/s, which for a link is that of one direction. 0 if no source gives it.
  struct Rate {
    double gbps = 0;
    std::string_view source;
  };
  enum class Nvlink : std::uint8_t {
    none,
    bridge,    // a card that may or may not be bridged to its neighbours
    mesh,      // pairs have different numbers of links, and some have none
    all_pairs  // a module, whose board joins every pair alike
  };
  enum class Host : std::uint8_t {
    any_slot,   // often put in a narrower or older slot on purpose
    full_slot,  // sold in servers that give it its whole link
    c2c,        // joined to a Grace CPU by NVLink-C2C
    same_memory
  };

  std::string_view names;  // as the driver gives them without the brand, separated by |
  Host host = Host::any_slot;
  Link link;    // PCIe, from link_source
  Rate memory;  // the peak bandwidth
  Nvlink nvlink = Nvlink::none;
  int nvlinks = 0;  // 0 if no source gives it
  Rate one_nvlink;
  Rate c2c;

  static constexpr std::string_view link_source = "TechPowerUp";

  bool has_pcie() const { return host == Host::any_slot || host == Host::full_slot; }
  // The raw rate of its link to the host.
  Rate to_host() const { return has_pcie() ? Rate{link.raw_gbps(), link_source} : c2c; }
};

// `name` is the driver's, such as "NVIDIA H100 80GB HBM3". Of a variant that is not listed, such as
// a MIG slice, only the link is known. A laptop's GPU is never known, since its maker chooses its
// lanes and clocks.
std::optional<GpuModel> find_gpu_model(std::string_view name);
std::optional<Link> link_of_gpu_model(std::string_view name);
// The fewest NVLinks, but at least these, that a listed board gives each pair. 0 if none has so
// many.
int nvlinks_of_next_board(int nvlinks);
bool is_name_of_laptop_gpu(std::string_view name);

}  // namespace warpscope
