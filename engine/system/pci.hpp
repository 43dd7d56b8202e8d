#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

// What Linux knows of the way from the processor to a GPU. Any of it may be missing.
namespace warpscope {

struct Link {
  int generation = 0;
  int lanes = 0;

  // In each direction, after line coding and before packet headers.
  double raw_gbps() const;
  bool operator==(const Link&) const = default;
};

struct PciDevice {
  std::string address;
  std::optional<Link> link;       // as it runs now
  std::optional<Link> best_link;  // of this end alone
  std::optional<double> corrected_errors;
  std::optional<double> uncorrected_errors;
  std::optional<bool> acs_redirects;  // it sends traffic between GPUs up to the processor
};

enum class Iommu : std::uint8_t { off, passthrough, translating };

struct PciPath {
  // The root port, the upper and the lower port of each switch, and the GPU. A virtual machine may
  // show the GPU alone.
  std::vector<PciDevice> devices;
  std::string host_bridge;
  std::optional<int> numa_node;
  std::optional<Iommu> iommu;
};

PciPath read_pci_path(const std::filesystem::path& sysfs, const std::string& bus_id);

}  // namespace warpscope
