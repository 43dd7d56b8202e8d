// Two kernels that load a number once, do a lot of arithmetic on it in a
// register, and store it once.
#include "kernels/course/intensity.hpp"

namespace warpscope::kernels {
namespace {

// A kernel with adjustable arithmetic intensity. Each element is loaded and
// stored once, and each iteration adds two operations: a multiply and an add.
template <class Real>
__global__ void multiply_and_add(const Pack<Real>* in, Pack<Real>* out,
                                 int iterations, Real factor) {
  // A multiply-add has a latency of a few cycles. To hide it, each thread works
  // on two packs of 16 bytes, whose numbers are independent.
  const std::size_t index =
      std::size_t(blockIdx.x) * 2 * blockDim.x + threadIdx.x;
  Pack<Real> one = in[index];
  Pack<Real> other = in[index + blockDim.x];
  // Unrolled, so that the loop counter takes little time from the arithmetic.
#pragma unroll 32
  for (int iteration = 0; iteration < iterations; ++iteration) {
    for (Real& value : one.at) value = fma(value, factor, Real(1));
    for (Real& value : other.at) value = fma(value, factor, Real(1));
  }
  out[index] = one;
  out[index + blockDim.x] = other;
}

// The book's compute-bound problem: each thread adds 1 to its element until the
// square root reaches 100. From 0, that is 10,000 iterations for one load and
// one store.
template <class Real>
__global__ void count_until_root(Real* values, std::size_t count) {
  const std::size_t index = std::size_t(blockIdx.x) * blockDim.x + threadIdx.x;
  if (index >= count) return;
  Real value = values[index];  // a register: the loop touches no memory
  while (sqrt(value) < root_to_reach) ++value;
  values[index] = value;
}

}  // namespace

template <class Real>
void Intensity<Real>::multiply_add(const Real* in, Real* out, std::size_t count,
                                   int iterations, CUstream_st* stream) {
  const unsigned blocks = blocks_for(count, chunk);
  const int threads = chunk / (2 * Pack<Real>::size);
  // The factor of 1 is an argument, so that the compiler cannot drop the
  // multiplication.
  multiply_and_add<<<blocks, threads, 0, stream>>>(
      reinterpret_cast<const Pack<Real>*>(in),
      reinterpret_cast<Pack<Real>*>(out), iterations, Real(1));
}

template <class Real>
void Intensity<Real>::count_to_root(Real* values, std::size_t count,
                                    CUstream_st* stream) {
  count_until_root<<<blocks_for(count, 128), 128, 0, stream>>>(values, count);
}

template struct Intensity<float>;
template struct Intensity<double>;

}  // namespace warpscope::kernels
