#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

// What Linux knows about the PCIe path from the CPU to a GPU. Any of it may be missing.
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
  std::optional<Link> link;       // the current speed and width
  std::optional<Link> best_link;  // the most that this device supports
  std::optional<double> corrected_errors;
  std::optional<double> uncorrected_errors;
  std::optional<bool> acs_redirects;  // ACS routes peer-to-peer traffic through the CPU
};

enum class Iommu : std::uint8_t { off, passthrough, translating };

struct PciPath {
  // The root port, the upstream and downstream port of each switch, and the GPU. A virtual machine
  // may show only the GPU.
  std::vector<PciDevice> devices;
  std::string host_bridge;
  std::optional<int> numa_node;
  std::optional<Iommu> iommu;
};

PciPath read_pci_path(const std::filesystem::path& sysfs, const std::string& bus_id);

}  // namespace warpscope
