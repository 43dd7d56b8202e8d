#pragma once

#include "engine/gpu/check.hpp"
#include "engine/gpu/cublas.hpp"

// The library calls that our kernels are compared with.
namespace warpscope::experiments::transpose {

// The runtime's own device-to-device copy. It moves as many bytes as a
// transpose, so it shows about how fast a transpose could be.
template <class Real>
void copy_with_memcpy(const Real* in, Real* out, int n, cudaStream_t stream) {
  const std::size_t bytes = sizeof(Real) * n * n;
  gpu::check(cudaMemcpyAsync(out, in, bytes, cudaMemcpyDefault, stream));
}

// cuBLAS transposes with geam (cublasSgeam or cublasDgeam), which computes
// C = alpha * op(A) + beta * op(B). We ask for the transpose as op(A), with
// alpha = 1 and beta = 0. The call itself is in engine/gpu/cublas.cpp.
template <class Real>
void transpose_with_cublas(gpu::Cublas& cublas, const Real* in, Real* out, int n,
                           cudaStream_t stream) {
  cublas.transpose(in, out, n, stream);
}

}  // namespace warpscope::experiments::transpose
