// A kernel can read and write pinned host memory as if it were the GPU's own (zero-copy access).
// Each access then crosses the PCIe link and takes about a microsecond, so many must be in flight
// at once to hide that latency.
#include "kernels/bandwidth/copy.hpp"

namespace warpscope::kernels {
namespace {

using Piece = uint4;  // 16 bytes, the most that a thread moves in one instruction
constexpr int copy_threads = 512;
constexpr int pieces_in_flight = 8;

// The last few bytes do not fill a piece, so each is copied by one thread.
__device__ void copy_tail(Copy copy, std::size_t bytes, std::size_t thread) {
  const std::size_t index = bytes - bytes % sizeof(Piece) + thread;
  if (index < bytes)
    static_cast<char*>(copy.to)[index] = static_cast<const char*>(copy.from)[index];
}

// Neighbouring threads copy neighbouring pieces, so a warp's accesses are coalesced into 512
// consecutive bytes.
__global__ void copy_pieces(Copy copy, std::size_t bytes) {
  const std::size_t count = bytes / sizeof(Piece);
  const std::size_t threads = gridDim.x * blockDim.x;
  const std::size_t thread = blockIdx.x * blockDim.x + threadIdx.x;
  for (std::size_t first = thread; first < count; first += pieces_in_flight * threads) {
    // Issue all the loads before any store, so that they are in flight together.
    Piece held[pieces_in_flight];
#pragma unroll
    for (int slot = 0; slot < pieces_in_flight; ++slot) {
      const std::size_t index = first + slot * threads;
      if (index < count) held[slot] = static_cast<const Piece*>(copy.from)[index];
    }
#pragma unroll
    for (int slot = 0; slot < pieces_in_flight; ++slot) {
      const std::size_t index = first + slot * threads;
      if (index < count) static_cast<Piece*>(copy.to)[index] = held[slot];
    }
  }
  copy_tail(copy, bytes, thread);
}

// Even warps make one copy and odd warps the other, so both directions are always busy.
__global__ void copy_both_directions(Copy one, Copy other, std::size_t bytes) {
  const std::size_t warp = (std::size_t{blockIdx.x} * blockDim.x + threadIdx.x) / warpSize;
  const Copy copy = warp % 2 == 0 ? one : other;
  const std::size_t index = warp / 2 * warpSize + threadIdx.x % warpSize;
  if (index < bytes / sizeof(Piece))
    static_cast<Piece*>(copy.to)[index] = static_cast<const Piece*>(copy.from)[index];
  copy_tail(copy, bytes, index);
}

}  // namespace

void copy_by_kernel(Copy copy, std::size_t bytes, int multiprocessors, cudaStream_t stream) {
  copy_pieces<<<multiprocessors, copy_threads, 0, stream>>>(copy, bytes);
}

void copy_both_by_kernel(Copy one, Copy other, std::size_t bytes, cudaStream_t stream) {
  const auto blocks = static_cast<unsigned>(bytes / sizeof(Piece) / (copy_threads / 2) + 1);
  copy_both_directions<<<blocks, copy_threads, 0, stream>>>(one, other, bytes);
}

}  // namespace warpscope::kernels
