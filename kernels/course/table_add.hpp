#pragma once

#include <cstdint>

#include "kernels/course/common.hpp"

namespace warpscope::kernels {

// One for each kernel in table_add.cu, in the same order.
enum class TableVariant : std::uint8_t {
  allocated,
  device_function,
  static_array,
  constant
};

constexpr int table_size = 2048;

// z[i] = x[i] + table[i % table_size], with the table in each kind of memory.
template <class Real>
struct TableAdd {
  const Real* x;
  const Real* allocated_table;
  Real* z;
  std::size_t count;

  // Copies the host's table to the static table and the constant table.
  static void set_tables(const Real* table);
  void run(TableVariant variant, CUstream_st* stream) const;
};

}  // namespace warpscope::kernels
