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

  // The size of the workspace that eigenvalues() needs, in complex numbers.
  std::size_t workspace_size(int n);
  // Finds the eigenvalues of a Hermitian matrix from its lower triangle in column-major order,
  // which it overwrites. They are in ascending order, and ready once the default stream has
  // finished. `info` is 0 if the solver converged.
  void eigenvalues(std::complex<double>* matrix, int n, double* values,
                   const Buffer<std::complex<double>>& workspace, int* info);

 private:
  std::shared_ptr<cusolverDnContext> handle_;
};

}  // namespace warpscope::gpu
