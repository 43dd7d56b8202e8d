// Three searches that list, for each point, the others within the cut-off.
//   pairs_once    tests each pair once, and appends to both lists with atomics
//   pairs_twice   tests each pair from both ends, and needs no atomics
//   near_cells    tests only the points in the surrounding cells
#include "kernels/course/neighbours.hpp"

namespace warpscope::kernels {
namespace {

constexpr int search_threads = 128;

// Each thread tests its point against all later points, and appends each close
// pair to both lists. Other threads may be appending to the same lists, so
// atomicAdd reserves the slot: it returns the count from before its addition.
template <class Real>
__global__ void pairs_once(NeighbourSearch<Real> search) {
  const int point = blockIdx.x * blockDim.x + threadIdx.x;
  if (point >= search.count) return;
  const Position<Real> own = search.points[point];
  for (int other = point + 1; other < search.count; ++other) {
    const Real squared = squared_distance(own, search.points[other]);
    if (squared >= search.cutoff_squared) continue;
    const int own_slot = atomicAdd(&search.counts[point], 1);
    if (own_slot < search.capacity)
      search.lists[point * search.capacity + own_slot] = other;
    const int other_slot = atomicAdd(&search.counts[other], 1);
    if (other_slot < search.capacity)
      search.lists[other * search.capacity + other_slot] = point;
  }
}

// Each thread tests its point against every other, and writes only its own
// list. That is twice as many tests, but it needs no atomics. The lists are
// slot-major: the k-th neighbours of consecutive points are adjacent in memory,
// so a warp's accesses to them can be coalesced.
template <class Real>
__global__ void pairs_twice(NeighbourSearch<Real> search) {
  const int point = blockIdx.x * blockDim.x + threadIdx.x;
  if (point >= search.count) return;
  const Position<Real> own = search.points[point];
  int found = 0;
  for (int other = 0; other < search.count; ++other) {
    const Real squared = squared_distance(own, search.points[other]);
    if (squared >= search.cutoff_squared || other == point) continue;
    if (found < search.capacity)
      search.lists[found * search.count + point] = other;
    ++found;
  }
  search.counts[point] = found;
}

// The first step of the cell list: each thread pushes its point onto its cell's
// linked list. first[cell] is the head of that list, next[point] is the point
// after this one, and -1 ends it.
template <class Real>
__global__ void chain_cells(NeighbourSearch<Real> search, CellTable table,
                            int* first, int* next) {
  const int point = blockIdx.x * blockDim.x + threadIdx.x;
  if (point >= search.count) return;
  const int cell = table.slot_of(search.points[point]);
  next[point] = atomicExch(&first[cell], point);
}

// The second step, after chain_cells: as pairs_twice, but each thread tests
// only the points in its own cell and the adjacent ones, at most 27 cells. At a
// given density the work grows with the number of points, not with its square.
template <class Real>
__global__ void near_cells(NeighbourSearch<Real> search, CellTable table,
                           const int* first, const int* next) {
  const int point = blockIdx.x * blockDim.x + threadIdx.x;
  if (point >= search.count) return;
  const Position<Real> own = search.points[point];
  int found = 0;
  for (int step = 0; step < table.slots_around(); ++step) {
    const int cell = table.slot_near(own, step);
    for (int other = first[cell]; other >= 0; other = next[other]) {
      const Real squared = squared_distance(own, search.points[other]);
      if (squared >= search.cutoff_squared || other == point) continue;
      if (found < search.capacity)
        search.lists[found * search.count + point] = other;
      ++found;
    }
  }
  search.counts[point] = found;
}

}  // namespace

template <class Real>
void NeighbourSearch<Real>::with_atomics(CUstream_st* stream) const {
  // The counts are zeroed before the kernel. Inside it, a thread could zero a
  // count that another had already incremented.
  cudaMemsetAsync(counts, 0, count * sizeof(int), stream);
  const unsigned blocks = blocks_for(count, search_threads);
  pairs_once<<<blocks, search_threads, 0, stream>>>(*this);
}

template <class Real>
void NeighbourSearch<Real>::without_atomics(CUstream_st* stream) const {
  const unsigned blocks = blocks_for(count, search_threads);
  pairs_twice<<<blocks, search_threads, 0, stream>>>(*this);
}

template <class Real>
void NeighbourSearch<Real>::in_cells(const CellTable& table, int* links,
                                     CUstream_st* stream) const {
  const unsigned blocks = blocks_for(count, search_threads);
  int* next = links + table.size();
  cudaMemsetAsync(links, -1, table.size() * sizeof(int), stream);
  chain_cells<<<blocks, search_threads, 0, stream>>>(*this, table, links, next);
  near_cells<<<blocks, search_threads, 0, stream>>>(*this, table, links, next);
}

template struct NeighbourSearch<float>;
template struct NeighbourSearch<double>;

}  // namespace warpscope::kernels
