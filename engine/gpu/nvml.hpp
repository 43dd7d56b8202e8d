#pragma once

#include "engine/core/hardware.hpp"

namespace warpscope::gpu {

// Nothing if NVML is absent or will not say.
std::optional<Link> read_link(const std::string& pci_bus_id);

}  // namespace warpscope::gpu
