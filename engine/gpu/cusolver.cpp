#include "engine/gpu/cusolver.hpp"

#include <cusolverDn.h>

#include "engine/base/errors.hpp"
#include "engine/base/shared_library.hpp"

namespace warpscope::gpu {
namespace {

struct CusolverFunctions {
  SharedLibrary library{"libcusolver.so." + std::to_string(CUSOLVER_VER_MAJOR)};
  WARPSCOPE_FUNCTION(create, cusolverDnCreate);
  WARPSCOPE_FUNCTION(destroy, cusolverDnDestroy);
  WARPSCOPE_FUNCTION(workspace_size, cusolverDnZheevd_bufferSize);
  WARPSCOPE_FUNCTION(eigenvalues, cusolverDnZheevd);
};

const CusolverFunctions& cusolver() {
  static const CusolverFunctions loaded;
  return loaded;
}

void check_cusolver(cusolverStatus_t status) {
  if (status == CUSOLVER_STATUS_SUCCESS) return;
  throw Failure(
      say("cuSOLVER failed with status {status}.", {{"status", static_cast<int>(status)}}));
}

}  // namespace

Cusolver::Cusolver() {
  cusolverDnHandle_t handle = nullptr;
  check_cusolver(cusolver().create(&handle));
  handle_ = {handle, cusolver().destroy};
}

std::size_t Cusolver::workspace_size(int n) {
  int size = 0;
  check_cusolver(cusolver().workspace_size(handle_.get(), CUSOLVER_EIG_MODE_NOVECTOR,
                                           CUBLAS_FILL_MODE_LOWER, n, nullptr, n, nullptr, &size));
  return size;
}

void Cusolver::eigenvalues(std::complex<double>* matrix, int n, double* values,
                           const Buffer<std::complex<double>>& workspace, int* info) {
  check_cusolver(cusolver().eigenvalues(handle_.get(), CUSOLVER_EIG_MODE_NOVECTOR,
                                        CUBLAS_FILL_MODE_LOWER, n,
                                        reinterpret_cast<cuDoubleComplex*>(matrix), n, values,
                                        reinterpret_cast<cuDoubleComplex*>(workspace.data()),
                                        static_cast<int>(workspace.size()), info));
}

}  // namespace warpscope::gpu
