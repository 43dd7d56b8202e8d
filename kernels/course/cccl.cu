// Thrust and CUB come with the toolkit. Thrust reads like the C++ library. CUB is the layer below
// it, where the caller brings the scratch memory and the stream.
#include <thrust/device_vector.h>
#include <thrust/execution_policy.h>
#include <thrust/scan.h>

#include <cub/device/device_reduce.cuh>

#include "kernels/course/cccl.hpp"
#include "kernels/course/reduction.hpp"

namespace warpscope::kernels {

// The containers allocate, copy and free, and their iterators say that the data is on the GPU.
std::vector<int> scan_in_containers(const std::vector<int>& values) {
  const thrust::device_vector<int> on_gpu(values.begin(), values.end());
  thrust::device_vector<int> sums(values.size());
  thrust::inclusive_scan(on_gpu.begin(), on_gpu.end(), sums.begin());
  std::vector<int> on_host(values.size());
  thrust::copy(sums.begin(), sums.end(), on_host.begin());
  return on_host;
}

// A bare pointer does not say where it points. Without thrust::device this would run on the CPU.
void scan_through_pointers(const int* values, int* sums, std::size_t count) {
  thrust::inclusive_scan(thrust::device, values, values + count, sums);
}

// With no scratch memory, CUB only says how much it wants. The result goes in front of it.
template <class Real>
std::size_t Reduction<Real>::run_cub(void* scratch, CUstream_st* stream) const {
  constexpr std::size_t result_bytes = 256;
  const int items = static_cast<int>(count);
  Real* total = static_cast<Real*>(scratch);
  std::size_t bytes = 0;
  cub::DeviceReduce::Sum(nullptr, bytes, values, total, items, stream);
  if (scratch)
    cub::DeviceReduce::Sum(static_cast<char*>(scratch) + result_bytes, bytes, values, total, items,
                           stream);
  return result_bytes + bytes;
}

template std::size_t Reduction<float>::run_cub(void*, CUstream_st*) const;
template std::size_t Reduction<double>::run_cub(void*, CUstream_st*) const;

}  // namespace warpscope::kernels
