// The vector add again, with one operand in a small table. The kernels differ
// in the kind of memory that holds the table.
#include "kernels/course/table_add.hpp"
#include "kernels/course/vector_add.hpp"

namespace warpscope::kernels {
namespace {

using std::size_t;

// The table is in global memory from cudaMalloc, and is passed as a pointer.
template <class Real>
__global__ void add_allocated_table(const Real* x, const Real* table, Real* z,
                                    size_t count) {
  const size_t i = size_t(blockIdx.x) * blockDim.x + threadIdx.x;
  if (i < count) z[i] = x[i] + table[i % table_size];
}

template <class Real>
__device__ Real plus(Real a, Real b) {
  return a + b;
}

// The same, but the addition moves to plus, a __device__ function, which only
// GPU code can call. The compiler inlines it, so the call costs nothing.
template <class Real>
__global__ void add_by_device_function(const Real* x, const Real* table,
                                       Real* z, size_t count) {
  const size_t i = size_t(blockIdx.x) * blockDim.x + threadIdx.x;
  if (i < count) z[i] = plus(x[i], table[i % table_size]);
}

template <class Real>
__device__ Real static_table[table_size];

// The table is now static_table, a __device__ array. That is global memory
// too, so expect the same speed. But its size is fixed at compile time, and
// the kernel refers to it by name instead of through an argument.
template <class Real>
__global__ void add_static_table(const Real* x, Real* z, size_t count) {
  const size_t i = size_t(blockIdx.x) * blockDim.x + threadIdx.x;
  if (i < count) z[i] = x[i] + static_table<Real>[i % table_size];
}

template <class Real>
__constant__ Real constant_table[table_size];

// The table is now constant_table, a __constant__ array. Constant memory is
// read-only, holds at most 64 KiB, and has a cache that serves a warp one
// address at a time. That is ideal when all threads read the same element.
// Here they read 32 different ones, so their reads are serialised.
template <class Real>
__global__ void add_constant_table(const Real* x, Real* z, size_t count) {
  const size_t i = size_t(blockIdx.x) * blockDim.x + threadIdx.x;
  if (i < count) z[i] = x[i] + constant_table<Real>[i % table_size];
}

}  // namespace

// On the host these arrays' names are not GPU addresses, so cudaMemcpy cannot
// take them. cudaMemcpyToSymbol looks the addresses up.
template <class Real>
void TableAdd<Real>::set_tables(const Real* table) {
  cudaMemcpyToSymbol(static_table<Real>, table, table_size * sizeof(Real));
  cudaMemcpyToSymbol(constant_table<Real>, table, table_size * sizeof(Real));
}

template <class Real>
void TableAdd<Real>::run(TableVariant variant, CUstream_st* stream) const {
  const unsigned blocks = blocks_for(count, book_block);
  switch (variant) {
    case TableVariant::allocated:
      add_allocated_table<<<blocks, book_block, 0, stream>>>(x, allocated_table,
                                                             z, count);
      break;
    case TableVariant::device_function:
      add_by_device_function<<<blocks, book_block, 0, stream>>>(
          x, allocated_table, z, count);
      break;
    case TableVariant::static_array:
      add_static_table<<<blocks, book_block, 0, stream>>>(x, z, count);
      break;
    case TableVariant::constant:
      add_constant_table<<<blocks, book_block, 0, stream>>>(x, z, count);
      break;
  }
}

template struct TableAdd<float>;
template struct TableAdd<double>;

}  // namespace warpscope::kernels
