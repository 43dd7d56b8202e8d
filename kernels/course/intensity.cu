// Two kernels that load a number once, work on it for as long as we like, and store it.
#include "kernels/course/intensity.hpp"

namespace warpscope::kernels {
namespace {

// Each turn is two operations, for one load and one store in all.
template <class Real>
__global__ void multiply_and_add(const Pack<Real>* in, Pack<Real>* out, int turns, Real factor) {
  // A result takes a few cycles. Several independent chains keep the units busy meanwhile.
  const std::size_t index = std::size_t(blockIdx.x) * 2 * blockDim.x + threadIdx.x;
  Pack<Real> one = in[index];
  Pack<Real> other = in[index + blockDim.x];
#pragma unroll 32  // or counting the turns would take the place of arithmetic
  for (int turn = 0; turn < turns; ++turn) {
    for (Real& value : one.at) value = fma(value, factor, Real(1));
    for (Real& value : other.at) value = fma(value, factor, Real(1));
  }
  out[index] = one;
  out[index + blockDim.x] = other;
}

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
void Intensity<Real>::multiply_add(const Real* in, Real* out, std::size_t count, int turns,
                                   CUstream_st* stream) {
  // The factor of 1 is an argument, so that the compiler cannot drop the multiplication.
  multiply_and_add<<<blocks_for(count, chunk), chunk / (2 * Pack<Real>::size), 0, stream>>>(
      reinterpret_cast<const Pack<Real>*>(in), reinterpret_cast<Pack<Real>*>(out), turns, Real(1));
}

template <class Real>
void Intensity<Real>::count_to_root(Real* values, std::size_t count, CUstream_st* stream) {
  count_until_root<<<blocks_for(count, 128), 128, 0, stream>>>(values, count);
}

template struct Intensity<float>;
template struct Intensity<double>;

}  // namespace warpscope::kernels
