#include "engine/gpu/nvml.hpp"

#include "engine/core/errors.hpp"
#include "engine/core/shared_library.hpp"

namespace warpscope::gpu {
namespace {

// NVML comes with the driver, and its header is not in every toolkit. Each call returns 0 for
// success.
struct Nvml {
  using Reading = int(void* device, unsigned* value);
  SharedLibrary library{"libnvidia-ml.so.1"};
  bool started = library.find<int()>("nvmlInit_v2")() == 0;
  int (*find_device)(const char*, void**) =
      library.find<int(const char*, void**)>("nvmlDeviceGetHandleByPciBusId_v2");
  Reading* generation = library.find<Reading>("nvmlDeviceGetCurrPcieLinkGeneration");
  Reading* lanes = library.find<Reading>("nvmlDeviceGetCurrPcieLinkWidth");
};

}  // namespace

std::optional<Link> read_link(const std::string& pci_bus_id) try {
  static const Nvml nvml;
  void* device = nullptr;
  unsigned generation = 0;
  unsigned lanes = 0;
  if (!nvml.started || nvml.find_device(pci_bus_id.c_str(), &device) != 0 ||
      nvml.generation(device, &generation) != 0 || nvml.lanes(device, &lanes) != 0 ||
      generation == 0 || lanes == 0) {
    return std::nullopt;
  }
  return Link{static_cast<int>(generation), static_cast<int>(lanes)};
} catch (const Unavailable&) {
  return std::nullopt;
}

}  // namespace warpscope::gpu
