#include "engine/system/pci.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <fstream>

#include "engine/base/numbers.hpp"
#include "engine/base/text.hpp"
#include "engine/system/host.hpp"

namespace warpscope {
namespace {

namespace fs = std::filesystem;

std::optional<double> first_number(const fs::path& file, std::string_view key = "") {
  const auto entry = host::read_entry(file, key);
  return parse_number(entry.substr(0, entry.find(' ')));
}

// A speed reads "16.0 GT/s PCIe", or "Unknown".
std::optional<Link> link_of(const fs::path& device, const std::string& which) {
  constexpr std::array<double, 7> speeds{2.5, 5, 8, 16, 32, 64, 128};
  const auto* speed = std::ranges::find(speeds, first_number(device / (which + "_link_speed")));
  const double lanes = first_number(device / (which + "_link_width")).value_or(0);
  if (speed == speeds.end() || lanes < 1 || lanes > 32) return std::nullopt;
  return Link{static_cast<int>(speed - speeds.begin()) + 1, static_cast<int>(lanes)};
}

// Extended capabilities form a list from byte 256 of the configuration, which only root may read.
std::optional<bool> redirects_by_acs(const fs::path& device) {
  std::array<char, 4096> configuration{};
  if (!std::ifstream(device / "config", std::ios::binary)
           .read(configuration.data(), configuration.size()))
    return std::nullopt;
  const auto word_at = [&](std::size_t place) {
    std::uint32_t word = 0;
    std::memcpy(&word, &configuration.at(place), sizeof word);
    return word;
  };
  constexpr std::uint32_t acs_capability = 0xd;
  constexpr std::uint32_t redirect_bits = 0xc << 16;  // of requests and of completions
  std::size_t place = 256;
  for (int seen = 0; seen < 512 && place >= 256 && place + 8 <= configuration.size(); ++seen) {
    if ((word_at(place) & 0xffff) == acs_capability)
      return (word_at(place + 4) & redirect_bits) != 0;
    place = word_at(place) >> 20;
  }
  return false;
}

PciDevice device_at(const fs::path& folder) {
  PciDevice device{folder.filename(),
                   link_of(folder, "current"),
                   link_of(folder, "max"),
                   first_number(folder / "aer_dev_correctable", "TOTAL_ERR_COR"),
                   first_number(folder / "aer_dev_nonfatal", "TOTAL_ERR_NONFATAL"),
                   redirects_by_acs(folder)};
  if (device.uncorrected_errors)
    *device.uncorrected_errors +=
        first_number(folder / "aer_dev_fatal", "TOTAL_ERR_FATAL").value_or(0);
  return device;
}

std::optional<Iommu> iommu_of(const fs::path& sysfs, const fs::path& device) {
  const auto type = host::read_entry(device / "iommu_group/type");
  if (!type.empty()) return type == "identity" ? Iommu::passthrough : Iommu::translating;
  std::error_code unreadable;
  return fs::is_empty(sysfs / "kernel/iommu_groups", unreadable) && !unreadable
             ? std::optional(Iommu::off)
             : std::nullopt;
}

}  // namespace

double Link::raw_gbps() const {
  if (generation <= 2) return 2.5 * generation * lanes / 10;  // ten bits carry a byte
  const double gigabits = 8.0 * (1 << (generation - 3)) * lanes;
  return gigabits / 8 * (generation <= 5 ? 128.0 / 130 : 242.0 / 256);
}

PciPath read_pci_path(const fs::path& sysfs, const std::string& bus_id) {
  std::error_code absent;
  const auto gpu = fs::canonical(sysfs / "bus/pci/devices" / lower_case(bus_id), absent);
  if (absent || bus_id.empty()) return {};
  PciPath path{.iommu = iommu_of(sysfs, gpu)};
  if (const double node = first_number(gpu / "numa_node").value_or(-1); node >= 0)
    path.numa_node = static_cast<int>(node);
  // Its folder lies inside those of the ports above it, as in pci0000:00/0000:00:01.0/0000:01:00.0.
  auto folder = gpu;
  for (; std::ranges::count(folder.filename().string(), ':') == 2; folder = folder.parent_path()) {
    path.devices.insert(path.devices.begin(), device_at(folder));
  }
  path.host_bridge = folder.filename();
  return path;
}

}  // namespace warpscope
