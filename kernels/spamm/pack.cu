// Between planning and multiplying: a transposed copy of each tile of A that some product uses.
//
// The product reads one k of many rows at a time. In a transposed tile those are neighbours, and
// arrive in one 16-byte load. The copy is also padded and aligned, whatever A is.
#include "kernels/spamm/access.cuh"

namespace warpscope::kernels::spamm {
namespace {

constexpr int packing_warps = 4;
constexpr int tiles_per_warp = 4;

// A block works down one column of tiles of A. They all meet row k of B, so a tile is used if it
// passes the threshold with the largest norm in that row.
__global__ void transpose_used_tiles(Matrix<const float> a, const double* norms_a,
                                     const double* norms_b, double tau, Plan plan, float* packed) {
  __shared__ float staged[packing_warps][tile]
                         [tile + 1];  // the padding spreads a column over all banks
  const int k = blockIdx.x;
  const int lane = threadIdx.x;
  const double partner =
      largest_norm(norms_b + std::size_t(k) * plan.tile_columns, plan.tile_columns);

  const int first = (blockIdx.y * packing_warps + threadIdx.y) * tiles_per_warp;
  for (int tile_row = first; tile_row < min(first + tiles_per_warp, plan.tile_rows); ++tile_row) {
    const std::size_t index = std::size_t(tile_row) * plan.tile_depth + k;
    if (!keeps(norms_a[index], partner, tau)) continue;
    auto& entries = staged[threadIdx.y];
#pragma unroll
    for (int row = 0; row < tile; ++row) {
      entries[row][lane] = entry_or_zero(a, tile_row * tile + row, k * tile + lane);
    }
    __syncwarp();  // each lane now reads what all the others wrote
#pragma unroll
    for (int column = 0; column < tile; ++column) {
      packed[(index * tile + column) * tile + lane] = entries[lane][column];
    }
    __syncwarp();
  }
}

}  // namespace

void pack_used_tiles(Matrix<const float> a, const double* norms_a, const double* norms_b,
                     double tau, Plan plan, float* packed, cudaStream_t stream) {
  constexpr int tiles_per_block = packing_warps * tiles_per_warp;
  const dim3 grid(plan.tile_depth, (plan.tile_rows + tiles_per_block - 1) / tiles_per_block);
  transpose_used_tiles<<<grid, dim3(warp_lanes, packing_warps), 0, stream>>>(a, norms_a, norms_b,
                                                                             tau, plan, packed);
}

}  // namespace warpscope::kernels::spamm
