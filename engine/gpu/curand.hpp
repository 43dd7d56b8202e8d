#pragma once

#include <cstddef>
#include <memory>

struct curandGenerator_st;
struct CUstream_st;

namespace warpscope::gpu {

// cuRAND's default generator on the current GPU. Throws Unavailable if it is not installed.
class Curand {
 public:
  explicit Curand(unsigned seed);
  // In (0, 1].
  void uniform(double* numbers, std::size_t count, CUstream_st* stream);
  // With mean 0 and standard deviation 1. They come in pairs, so the count must be even.
  void normal(double* numbers, std::size_t count, CUstream_st* stream);

 private:
  std::shared_ptr<curandGenerator_st> generator_;
};

}  // namespace warpscope::gpu
