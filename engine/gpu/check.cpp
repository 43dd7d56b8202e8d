#include "engine/gpu/check.hpp"

#include <filesystem>

#include "engine/base/errors.hpp"

namespace warpscope::gpu {

void check(cudaError_t result, std::source_location where) {
  if (result == cudaSuccess) return;
  cudaGetLastError();  // or the next launch would be blamed for it
  const std::vector<Argument> details{
      {"cause", cudaGetErrorString(result)},
      {"code", cudaGetErrorName(result)},
      {"place", std::filesystem::path(where.file_name()).filename().string() + ":" +
                    std::to_string(where.line())}};
  switch (result) {
    case cudaErrorMemoryAllocation:
      throw OutOfMemory(
          say("This size does not fit: GPU memory or pinned host memory ran out. Choose a smaller "
              "one."));
    case cudaErrorNoKernelImageForDevice:
    case cudaErrorUnsupportedPtxVersion:
      throw Unavailable(
          say("This build has no code that this GPU and driver can run ({code}). Update the "
              "driver, or build with the release preset.",
              details));
    case cudaErrorNotSupported:
      throw Unavailable(
          say("This GPU or driver does not support the operation ({place}).", details));
    case cudaErrorDevicesUnavailable:
      throw Unavailable(say("The GPU is reserved by another process."));
    default:
      throw Failure(say("CUDA failed: {cause} ({code} at {place}).", details));
  }
}

}  // namespace warpscope::gpu
