// Thrust and CUB come with the CUDA toolkit. Thrust reads like the C++ standard
// library. CUB is the layer below it, where the caller provides the scratch
// memory and the stream.
#include <thrust/device_vector.h>
#include <thrust/execution_policy.h>
#include <thrust/scan.h>

#include <cub/device/device_reduce.cuh>

#include "kernels/course/cccl.hpp"
#include "kernels/course/reduction.hpp"

namespace warpscope::kernels {

// A prefix sum with Thrust's containers. They allocate, copy and free the
// memory, and their iterators tell Thrust that the data is on the GPU.
std::vector<int> scan_in_containers(const std::vector<int>& values) {
  const thrust::device_vector<int> on_gpu(values.begin(), values.end());
  thrust::device_vector<int> sums(values.size());
  thrust::inclusive_scan(on_gpu.begin(), on_gpu.end(), sums.begin());
  std::vector<int> on_host(values.size());
  thrust::copy(sums.begin(), sums.end(), on_host.begin());
  return on_host;
}

// The same with raw pointers. Thrust cannot tell that these point to GPU
// memory, so without thrust::device the scan would run on the CPU.
void scan_through_pointers(const int* values, int* sums, std::size_t count) {
  thrust::inclusive_scan(thrust::device, values, values + count, sums);
}

// The library's sum, cub::DeviceReduce::Sum. Called with no scratch memory, it
// only reports how many bytes it needs. A second call, with that memory, queues
// its kernels. We keep the result in front of CUB's part of the scratch memory.
template <class Real>
std::size_t sum_with_cub(Real* values, std::size_t count, void* scratch,
                         CUstream_st* stream) {
  constexpr std::size_t result_bytes = 256;
  const int items = static_cast<int>(count);
  Real* total = static_cast<Real*>(scratch);
  std::size_t bytes = 0;
  cub::DeviceReduce::Sum(nullptr, bytes, values, total, items, stream);
  if (scratch) {
    char* for_cub = static_cast<char*>(scratch) + result_bytes;
    cub::DeviceReduce::Sum(for_cub, bytes, values, total, items, stream);
  }
  return result_bytes + bytes;
}

template std::size_t sum_with_cub(float*, std::size_t, void*, CUstream_st*);
template std::size_t sum_with_cub(double*, std::size_t, void*, CUstream_st*);

}  // namespace warpscope::kernels
