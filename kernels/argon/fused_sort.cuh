#pragma once

// A counting sort of the atoms by cell, from inside the running kernel.
#include <cooperative_groups.h>

#include "kernels/argon/fused.hpp"

namespace warpscope::kernels::argon {

namespace cg = cooperative_groups;

inline __device__ int lane() { return threadIdx.x % warp_size; }

// The top 32 bits of a coordinate. Among n cells, its cell is then the high
// half of its product with n: __umulhi(coarse(x), n).
template <class Fixed>
__device__ unsigned coarse(Fixed coordinate) {
  return coordinate >> (8 * sizeof(Fixed) - 32);
}

template <class Real>
__device__ int cell_of(const Site<Real>& site, Rows rows) {
  const int row = __umulhi(coarse(site.z), rows.per_side) * rows.per_side +
                  __umulhi(coarse(site.y), rows.per_side);
  return row * rows.cells_each + __umulhi(coarse(site.x), rows.cells_each);
}

// The lists are built for anchor positions, and stay valid while every atom is
// within safe_move of its anchor. The anchor is placed ahead of the atom, along
// its velocity. The atom then approaches it before moving away, so the lists
// last longer.
template <class Real>
__device__ Site<Real> anchor_for(const Fused<Real>& all, const Site<Real>& site,
                                 const Vector<Real>& velocity) {
  const Real time =
      min(all.lead, Real(0.95 * safe_move) / sqrt(velocity.squared()));
  return site.moved_by(velocity * (time / all.unit));
}

// One warp computes where each cell of a row ends, by a prefix sum of the
// counts.
template <class Real>
__device__ void place_cells(const Fused<Real>& all, int row) {
  const int* row_tallies = all.tallies + all.rows.cell_count();
  int start = 0;
  for (int earlier = lane(); earlier < row; earlier += warp_size)
    start += row_tallies[earlier];
  for (int half = warp_size / 2; half >= 1; half /= 2)
    start += __shfl_xor_sync(~0U, start, half);

  for (int first = 0; first < all.rows.cells_each; first += warp_size) {
    const int cell = row * all.rows.cells_each + first + lane();
    const bool exists = first + lane() < all.rows.cells_each;
    int up_to_here = exists ? all.tallies[cell] : 0;
    for (int gap = 1; gap < warp_size; gap *= 2) {
      const int before = __shfl_up_sync(~0U, up_to_here, gap);
      if (lane() >= gap) up_to_here += before;
    }
    if (exists) all.cell_starts[cell + 1] = start + up_to_here;
    start += __shfl_sync(~0U, up_to_here, warp_size - 1);
  }
}

// Sorts the sites and the velocities, and places new anchors.
template <class Real>
__device__ void sort_atoms(const Fused<Real>& all, Site<Real>* sites,
                           Site<Real>* spare_sites) {
  const cg::grid_group grid = cg::this_grid();
  const int thread = grid.thread_rank();
  const int threads = grid.size();
  for (int atom = thread; atom < all.count; atom += threads) {
    const int cell =
        cell_of(anchor_for(all, sites[atom], all.velocities[atom]), all.rows);
    all.tickets[atom] = {cell, atomicAdd(&all.tallies[cell], 1)};
    // Most lanes of a warp share a row, so one lane does a single atomic
    // addition for all of them.
    const int row = cell / all.rows.cells_each;
    const unsigned alike = __match_any_sync(__activemask(), row);
    if (lane() == __ffs(alike) - 1)
      atomicAdd(&all.tallies[all.rows.cell_count() + row], __popc(alike));
  }
  grid.sync();
  if (thread == 0) all.cell_starts[0] = 0;
  for (int row = threadIdx.x / warp_size * gridDim.x + blockIdx.x;
       row < all.rows.count(); row += threads / warp_size)
    place_cells(all, row);
  grid.sync();
  for (int atom = thread; atom < all.count; atom += threads) {
    const int place =
        all.cell_starts[all.tickets[atom].cell] + all.tickets[atom].rank;
    all.anchors[place] = anchor_for(all, sites[atom], all.velocities[atom]);
    spare_sites[place] = sites[atom];
    all.spare_velocities[place] = all.velocities[atom];
  }
  for (int tally = thread; tally < all.rows.cell_count() + all.rows.count();
       tally += threads)
    all.tallies[tally] = 0;
  grid.sync();
  for (int atom = thread; atom < all.count; atom += threads) {
    sites[atom] = spare_sites[atom];
    all.velocities[atom] = all.spare_velocities[atom];
  }
}

}  // namespace warpscope::kernels::argon
