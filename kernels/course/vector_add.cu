// z = x + y: two loads, one addition and one store. Nearly all the time goes on the memory.
//   add_one    a thread for each element
//   add_pack   a thread for each 16 bytes
#include "kernels/course/vector_add.hpp"

namespace warpscope::kernels {
namespace {

template <class Real>
__global__ void add_one(const Real* x, const Real* y, Real* z, std::size_t count) {
  const std::size_t index = std::size_t(blockIdx.x) * blockDim.x + threadIdx.x;
  if (index < count) z[index] = x[index] + y[index];
}

// Memory is far away, so its speed is set by how many bytes are on their way at once. Wider loads
// keep more in flight with the same threads.
template <class Real>
__global__ void add_pack(const Real* x, const Real* y, Real* z, std::size_t count) {
  constexpr int width = Pack<Real>::size;
  const std::size_t first = (std::size_t(blockIdx.x) * blockDim.x + threadIdx.x) * width;
  if (first + width > count) {  // the last few do not fill a pack
    for (std::size_t index = first; index < count; ++index) z[index] = x[index] + y[index];
    return;
  }
  Pack<Real> sum = *reinterpret_cast<const Pack<Real>*>(x + first);
  const Pack<Real> other = *reinterpret_cast<const Pack<Real>*>(y + first);
  for (int place = 0; place < width; ++place) sum.at[place] += other.at[place];
  *reinterpret_cast<Pack<Real>*>(z + first) = sum;
}

}  // namespace

template <class Real>
void VectorAdd<Real>::one_each(CUstream_st* stream, int threads_per_block) const {
  add_one<<<blocks_for(count, threads_per_block), threads_per_block, 0, stream>>>(x, y, z, count);
}

template <class Real>
void VectorAdd<Real>::pack_each(CUstream_st* stream) const {
  constexpr int threads = 256;
  add_pack<<<blocks_for(count, threads * Pack<Real>::size), threads, 0, stream>>>(x, y, z, count);
}

template <class Real>
int VectorAdd<Real>::resident_blocks(int threads_per_block) {
  int blocks = 0;
  cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, add_one<Real>, threads_per_block, 0);
  return blocks;
}

template struct VectorAdd<float>;
template struct VectorAdd<double>;

}  // namespace warpscope::kernels
