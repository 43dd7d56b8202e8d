#pragma once

#include "kernels/course/common.hpp"

namespace warpscope::kernels {

// The threads per block that the book uses.
constexpr int book_block = 128;

// z = x + y, for arrays in GPU memory that are aligned to 16 bytes.
template <class Real>
struct VectorAdd {
  const Real* x;
  const Real* y;
  Real* z;
  std::size_t count;

  // Queues the kernel in which each thread adds one element.
  void one_each(CUstream_st* stream, int threads_per_block = book_block) const;
  // Queues the kernel in which each thread adds a pack of 16 bytes.
  void pack_each(CUstream_st* stream) const;
  // How many blocks of one_each's kernel fit on a multiprocessor at once,
  // according to the CUDA runtime.
  static int resident_blocks(int threads_per_block);
};

}  // namespace warpscope::kernels
