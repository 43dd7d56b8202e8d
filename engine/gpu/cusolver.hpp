#pragma once

#include <complex>
#include <memory>

#include "engine/system/hardware.hpp"

struct cusolverDnContext;

namespace warpscope::gpu {

// cuSOLVER on the current GPU. Throws Unavailable if it is not installed.
class Cusolver {
 public:
  Cusolver();

  // How many complex numbers eigenvalues() wants to work in.
  std::size_t workspace_size(int n);
  // Of a Hermitian matrix, from its lower triangle in column-major order, which it destroys. They
  // come in rising order, once the default stream is done. `info` is 0 if it converged.
  void eigenvalues(std::complex<double>* matrix, int n, double* values,
                   const Buffer<std::complex<double>>& workspace, int* info);

 private:
  std::shared_ptr<cusolverDnContext> handle_;
};

}  // namespace warpscope::gpu
