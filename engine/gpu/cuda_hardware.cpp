#include <fmt/format.h>

#include <array>

#include "engine/core/errors.hpp"
#include "engine/gpu/check.hpp"
#include "engine/gpu/nvml.hpp"

namespace warpscope {
namespace gpu {
namespace {

std::string version_text(int version) {
  return fmt::format("{}.{}", version / 1000, version % 1000 / 10);
}

Text why_no_cards(cudaError_t error, int driver) {
  if (driver == 0) return say("No GPU: no NVIDIA driver is installed.");
  if (error == cudaSuccess || error == cudaErrorNoDevice) {
    return say("No GPU: the NVIDIA driver finds no card.");
  }
  if (error == cudaErrorInsufficientDriver) {
    return say("No GPU: the NVIDIA driver supports CUDA {driver}, and this build needs {needed}.",
               {{"driver", version_text(driver)}, {"needed", version_text(CUDART_VERSION)}});
  }
  return say("No GPU: the NVIDIA driver does not start ({cause}).",
             {{"cause", cudaGetErrorString(error)}});
}

Card describe_card(int index) {
  cudaDeviceProp properties{};
  check(cudaGetDeviceProperties(&properties, index));
  int memory_khz = 0;
  check(cudaDeviceGetAttribute(&memory_khz, cudaDevAttrMemoryClockRate, index));
  std::array<char, 32> bus_id{};
  check(cudaDeviceGetPCIBusId(bus_id.data(), bus_id.size(), index));
  return {.index = index,
          .name = properties.name,
          .compute_capability = fmt::format("{}.{}", properties.major, properties.minor),
          .pci_bus_id = bus_id.data(),
          .multiprocessors = properties.multiProcessorCount,
          .copy_engines = properties.asyncEngineCount,
          .memory_bytes = static_cast<double>(properties.totalGlobalMem),
          .l2_bytes = static_cast<double>(properties.l2CacheSize),
          // Each pin carries two bits a clock.
          .memory_pin_gbps = 2e-6 * memory_khz * properties.memoryBusWidth / 8};
}

class CudaHardware : public Hardware {
 public:
  Survey survey() override {
    int driver = 0;
    int count = 0;
    cudaDriverGetVersion(&driver);
    const auto error = cudaGetDeviceCount(&count);
    if (error != cudaSuccess || count == 0) return {.why_none = why_no_cards(error, driver)};
    Survey found{.cuda = version_text(driver)};
    try {
      for (int index = 0; index < count; ++index) found.cards.push_back(describe_card(index));
    } catch (const Failure& failure) {
      found.why_none = failure.text();
    }
    return found;
  }

  void select(int card) override { check(cudaSetDevice(card)); }

  double free_bytes(Memory memory) override {
    if (memory != Memory::device) return Hardware::free_bytes(memory);
    std::size_t free = 0;
    std::size_t total = 0;
    check(cudaMemGetInfo(&free, &total));
    return static_cast<double>(free);
  }

  std::optional<Link> link(const Card& card) override { return read_link(card.pci_bus_id); }

  Allocation allocate(Memory memory, std::size_t bytes) override {
    if (memory == Memory::pageable) return Hardware::allocate(memory, bytes);
    void* block = nullptr;
    if (memory == Memory::pinned) {
      check(cudaHostAlloc(&block, bytes, cudaHostAllocPortable | cudaHostAllocMapped));
      return {block, cudaFreeHost};
    }
    check(cudaMalloc(&block, bytes));
    return {block, cudaFree};
  }
};

}  // namespace
}  // namespace gpu

std::unique_ptr<Hardware> make_hardware() { return std::make_unique<gpu::CudaHardware>(); }

}  // namespace warpscope
