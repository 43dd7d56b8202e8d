// Memory moves in sectors of 32 bytes. A warp that reads along a row uses all of each sector, and
// one that reads down a column uses an eighth. A transpose has to do one of each.
//   move_directly       the copy, and the three ways that stride through global memory
//   move_through_tile   turns a tile round in shared memory, with and without padding
//   move_wide_tile      the same with many loads in flight
// transpose.hpp has the index functions.
#include "kernels/course/transpose.hpp"

namespace warpscope::kernels {
namespace {

__device__ Place this_block() { return {int(blockIdx.y), int(blockIdx.x)}; }
__device__ Place this_thread() { return {int(threadIdx.y), int(threadIdx.x)}; }

template <Transpose way, class Real>
__global__ void move_directly(const Real* in, Real* out, int n) {
  const Place from = entry_read(way, this_block(), this_thread());
  const Place to = entry_written(way, this_block(), this_thread());
  if (!from.is_within(n)) return;
  // __ldg asks for the read-only cache. GPUs since Maxwell cache a plain load just as well.
  const Real* entry = in + from.offset(n);
  out[to.offset(n)] = way == Transpose::strided_read_cached ? __ldg(entry) : *entry;
}

template <Transpose way, class Real>
__global__ void move_through_tile(const Real* in, Real* out, int n) {
  __shared__ Real tile[tile_side * tile_row_length(way)];
  const Place from = entry_read(way, this_block(), this_thread());
  const Place to = entry_written(way, this_block(), this_thread());
  if (from.is_within(n)) tile[slot_filled(way, this_thread())] = in[from.offset(n)];
  __syncthreads();  // each thread now takes what another brought, so none may have left early
  if (to.is_within(n)) out[to.offset(n)] = tile[slot_emptied(way, this_thread())];
}

constexpr int wide_side = 64;
constexpr int wide_rows = 8;  // of threads

// Above, a thread loads one number and waits for it at the barrier, so few bytes are in flight.
// Here it starts eight loads before it waits for the first.
template <class Real>
__global__ void __launch_bounds__(wide_side* wide_rows)
    move_wide_tile(const Real* __restrict__ in, Real* __restrict__ out, int n) {
  __shared__ Real tile[wide_side][wide_side + 1];
  // Blocks that run together then write along rows, which the memory minds more than reads.
  const Place block = this_block().mirrored();
  const int column = threadIdx.x;
  Real loaded[wide_side / wide_rows];
#pragma unroll
  for (int turn = 0; turn < wide_side / wide_rows; ++turn) {
    const Place from = entry_of(block, {turn * wide_rows + int(threadIdx.y), column}, wide_side);
    loaded[turn] = from.is_within(n) ? in[from.offset(n)] : 0;
  }
#pragma unroll
  for (int turn = 0; turn < wide_side / wide_rows; ++turn)
    tile[turn * wide_rows + threadIdx.y][column] = loaded[turn];
  __syncthreads();
#pragma unroll
  for (int turn = 0; turn < wide_side / wide_rows; ++turn) {
    const int row = turn * wide_rows + threadIdx.y;
    const Place to = entry_of(block.mirrored(), {row, column}, wide_side);
    if (to.is_within(n)) out[to.offset(n)] = tile[column][row];
  }
}

}  // namespace

template <class Real>
void transpose(Transpose way, const Real* in, Real* out, int n, CUstream_st* stream) {
  using enum Transpose;
  void (*const kernels[])(const Real*, Real*, int) = {move_directly<copy, Real>,
                                                      move_directly<strided_write, Real>,
                                                      move_directly<strided_read, Real>,
                                                      move_directly<strided_read_cached, Real>,
                                                      move_through_tile<tile, Real>,
                                                      move_through_tile<padded_tile, Real>,
                                                      move_wide_tile<Real>};
  const dim3 threads = way == wide_tile ? dim3(wide_side, wide_rows) : dim3(tile_side, tile_side);
  const unsigned tiles = blocks_for(n, threads.x);
  kernels[int(way)]<<<dim3(tiles, tiles), threads, 0, stream>>>(in, out, n);
}

template void transpose(Transpose, const float*, float*, int, CUstream_st*);
template void transpose(Transpose, const double*, double*, int, CUstream_st*);

}  // namespace warpscope::kernels
