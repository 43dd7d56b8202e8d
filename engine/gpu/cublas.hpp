#pragma once

#include <memory>

#include "engine/spamm/spamm.hpp"

struct cublasContext;

namespace warpscope::gpu {

// cuBLAS on the current GPU. Throws Unavailable if it is not installed.
class Cublas {
 public:
  Cublas();
  // Queues the dense product. Its τ and tile are ignored.
  void multiply(const spamm::Product& product, CUstream_st* stream);
  // Queues the transpose of an n × n matrix.
  void transpose(const float* in, float* out, int n, CUstream_st* stream);
  void transpose(const double* in, double* out, int n, CUstream_st* stream);

 private:
  std::shared_ptr<cublasContext> handle_;
};

}  // namespace warpscope::gpu
