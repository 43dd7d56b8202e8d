// Who is within the cut-off of whom?
//   pairs_once    tests each pair once, and needs atomics to tell the other point
//   pairs_twice   tests each pair from both ends, and writes only its own list
//   near_cells    tests only the points in the cells around
#include "kernels/course/neighbours.hpp"

namespace warpscope::kernels {
namespace {

constexpr int search_threads = 128;

// Other threads append to this list too. atomicAdd gives each a slot of its own.
template <class Real>
__device__ void append_atomically(const NeighbourSearch<Real>& search, int point, int neighbour) {
  const int slot = atomicAdd(&search.counts[point], 1);
  if (slot < search.capacity) search.lists[point * search.capacity + slot] = neighbour;
}

template <class Real>
__global__ void pairs_once(NeighbourSearch<Real> search) {
  const int point = blockIdx.x * blockDim.x + threadIdx.x;
  if (point >= search.count) return;
  const Position<Real> own = search.points[point];
  for (int other = point + 1; other < search.count; ++other) {
    if (squared_distance(own, search.points[other]) >= search.cutoff_squared) continue;
    append_atomically(search, point, other);
    append_atomically(search, other, point);
  }
}

// Slot-major, so that a warp's k-th neighbours lie side by side.
template <class Real>
__device__ void append_if_near(const NeighbourSearch<Real>& search, int point,
                               const Position<Real>& own, int other, int& found) {
  if (squared_distance(own, search.points[other]) >= search.cutoff_squared || other == point)
    return;
  if (found < search.capacity) search.lists[found * search.count + point] = other;
  ++found;
}

template <class Real>
__global__ void pairs_twice(NeighbourSearch<Real> search) {
  const int point = blockIdx.x * blockDim.x + threadIdx.x;
  if (point >= search.count) return;
  const Position<Real> own = search.points[point];
  int found = 0;
  for (int other = 0; other < search.count; ++other)
    append_if_near(search, point, own, other, found);
  search.counts[point] = found;
}

// Each cell is a chain: first[cell] is one of its points, and next[point] another, until -1.
template <class Real>
__global__ void chain_cells(NeighbourSearch<Real> search, CellTable table, int* first, int* next) {
  const int point = blockIdx.x * blockDim.x + threadIdx.x;
  if (point < search.count)
    next[point] = atomicExch(&first[table.slot_of(search.points[point])], point);
}

template <class Real>
__global__ void near_cells(NeighbourSearch<Real> search, CellTable table, const int* first,
                           const int* next) {
  const int point = blockIdx.x * blockDim.x + threadIdx.x;
  if (point >= search.count) return;
  const Position<Real> own = search.points[point];
  int found = 0;
  for (int step = 0; step < table.slots_around(); ++step) {
    for (int other = first[table.slot_near(own, step)]; other >= 0; other = next[other])
      append_if_near(search, point, own, other, found);
  }
  search.counts[point] = found;
}

}  // namespace

template <class Real>
void NeighbourSearch<Real>::with_atomics(CUstream_st* stream) const {
  // Not inside the kernel: a thread could zero a count that another has already raised.
  cudaMemsetAsync(counts, 0, count * sizeof(int), stream);
  pairs_once<<<blocks_for(count, search_threads), search_threads, 0, stream>>>(*this);
}

template <class Real>
void NeighbourSearch<Real>::without_atomics(CUstream_st* stream) const {
  pairs_twice<<<blocks_for(count, search_threads), search_threads, 0, stream>>>(*this);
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
