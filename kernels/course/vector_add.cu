// z = x + y. Each element takes two loads, one addition and one store, so
// memory bandwidth sets the speed.
#include "kernels/course/vector_add.hpp"

namespace warpscope::kernels {
namespace {

using std::size_t;

// The book's kernel: each thread adds one element. The grid is rounded up to
// whole blocks, so the threads past the end of the arrays must do nothing.
template <class Real>
__global__ void add_vectors(const Real* x, const Real* y, Real* z,
                            size_t count) {
  const size_t i = size_t(blockIdx.x) * blockDim.x + threadIdx.x;
  if (i < count) z[i] = x[i] + y[i];
}

// Our variant: each thread adds 16 bytes (four floats or two doubles) instead
// of one element, with one load for each operand. A load has a long latency,
// so bandwidth depends on how many bytes are in flight at once. Wider loads
// keep more in flight with the same number of resident threads.
template <class Real>
__global__ void add_with_wide_loads(const Real* x, const Real* y, Real* z,
                                    size_t count) {
  constexpr int width = Pack<Real>::size;
  const size_t first = (size_t(blockIdx.x) * blockDim.x + threadIdx.x) * width;
  if (first + width > count) {  // the last few elements do not fill a pack
    for (size_t i = first; i < count; ++i) z[i] = x[i] + y[i];
    return;
  }
  Pack<Real> sum = *reinterpret_cast<const Pack<Real>*>(x + first);
  const Pack<Real> other = *reinterpret_cast<const Pack<Real>*>(y + first);
  for (int i = 0; i < width; ++i) sum.at[i] += other.at[i];
  *reinterpret_cast<Pack<Real>*>(z + first) = sum;
}

}  // namespace

template <class Real>
void VectorAdd<Real>::one_each(CUstream_st* stream,
                               int threads_per_block) const {
  const unsigned blocks = blocks_for(count, threads_per_block);
  add_vectors<<<blocks, threads_per_block, 0, stream>>>(x, y, z, count);
}

template <class Real>
void VectorAdd<Real>::pack_each(CUstream_st* stream) const {
  constexpr int threads = 256;
  const unsigned blocks = blocks_for(count, threads * Pack<Real>::size);
  add_with_wide_loads<<<blocks, threads, 0, stream>>>(x, y, z, count);
}

template <class Real>
int VectorAdd<Real>::resident_blocks(int threads_per_block) {
  int blocks = 0;
  cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, add_vectors<Real>,
                                                threads_per_block, 0);
  return blocks;
}

template struct VectorAdd<float>;
template struct VectorAdd<double>;

}  // namespace warpscope::kernels
