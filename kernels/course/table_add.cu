// The same addition, with one operand in a small table that lives in three kinds of memory.
#include "kernels/course/vector_add.hpp"

namespace warpscope::kernels {
namespace {

constexpr int table_size = TableAdd<float>::table_size;

// Global memory like that of cudaMalloc, but sized by the compiler and reached by its name.
template <class Real>
__device__ Real static_table[table_size];

// Read-only, at most 64 KiB, and behind a cache that gives a warp one address at a time. That is
// ideal when all lanes read the same number. Here they read 32 different ones, and take turns.
template <class Real>
__constant__ Real constant_table[table_size];

// Only kernels can call it. The compiler pastes it in, so it costs nothing.
template <class Real>
__device__ Real plus(Real one, Real other) {
  return one + other;
}

template <class Real, typename TableAdd<Real>::Way way>
__global__ void add_table(const Real* x, const Real* allocated_table, Real* z, std::size_t count) {
  using Way = TableAdd<Real>::Way;
  const std::size_t index = std::size_t(blockIdx.x) * blockDim.x + threadIdx.x;
  if (index >= count) return;
  const int entry = index % table_size;
  if (way == Way::allocated) z[index] = x[index] + allocated_table[entry];
  if (way == Way::device_function) z[index] = plus(x[index], allocated_table[entry]);
  if (way == Way::static_array) z[index] = x[index] + static_table<Real>[entry];
  if (way == Way::constant) z[index] = x[index] + constant_table<Real>[entry];
}

}  // namespace

// On the host these names are not addresses, so cudaMemcpy cannot take them.
template <class Real>
void TableAdd<Real>::set_tables(const Real* table) {
  cudaMemcpyToSymbol(static_table<Real>, table, table_size * sizeof(Real));
  cudaMemcpyToSymbol(constant_table<Real>, table, table_size * sizeof(Real));
}

template <class Real>
void TableAdd<Real>::run(Way way, CUstream_st* stream) const {
  const auto kernel = way == Way::allocated         ? add_table<Real, Way::allocated>
                      : way == Way::device_function ? add_table<Real, Way::device_function>
                      : way == Way::static_array    ? add_table<Real, Way::static_array>
                                                    : add_table<Real, Way::constant>;
  kernel<<<blocks_for(count, book_block), book_block, 0, stream>>>(x, allocated_table, z, count);
}

template struct TableAdd<float>;
template struct TableAdd<double>;

}  // namespace warpscope::kernels
