#pragma once

#include <cstdint>

#include "kernels/course/common.hpp"

namespace warpscope::kernels {

constexpr int book_block = 128;

// z = x + y. Arrays start on 16 bytes.
template <class Real>
struct VectorAdd {
  const Real* x;
  const Real* y;
  Real* z;
  std::size_t count;

  void one_each(CUstream_st* stream, int threads_per_block = book_block) const;
  void pack_each(CUstream_st* stream) const;
  // Of one_each(), as the runtime works it out.
  static int resident_blocks(int threads_per_block);
};

// z[i] = x[i] + table[i % table_size], with the table in each kind of memory.
template <class Real>
struct TableAdd {
  static constexpr int table_size = 2048;
  enum class Way : std::uint8_t { allocated, device_function, static_array, constant };

  const Real* x;
  const Real* allocated_table;
  Real* z;
  std::size_t count;

  // Fills the static and the constant table from the host's.
  static void set_tables(const Real* table);
  void run(Way way, CUstream_st* stream) const;
};

}  // namespace warpscope::kernels
