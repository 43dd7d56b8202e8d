#pragma once

#include <array>
#include <cmath>
#include <cstdint>

#include "kernels/course/common.hpp"

// What the searches on the CPU and on the GPU share.
namespace warpscope::kernels {

template <class Real>
struct Position {
  Real x;
  Real y;
  Real z;
};

// The CPU and GPU code are both compiled without fused multiply-adds, which
// round differently. The two must agree on a pair that lies right at the
// cut-off.
template <class Real>
constexpr Real squared_distance(const Position<Real>& one,
                                const Position<Real>& other) {
  const Real x = one.x - other.x;
  const Real y = one.y - other.y;
  const Real z = one.z - other.z;
  return x * x + y * y + z * z;
}

// Divides space into cubic cells as wide as the cut-off, so that a point's
// neighbours all lie in the 27 cells around it. Cell coordinates wrap around
// the table, so distant cells share a slot and the table stays small however
// widely the points are spread.
struct CellTable {
  double side;
  std::array<int, 3> slots;  // along each axis: 1, or a power of two from 4

  constexpr int size() const { return slots[0] * slots[1] * slots[2]; }
  constexpr int slots_around() const { return reach(0) * reach(1) * reach(2); }

  // The slot of one of the cells around a point. `step` chooses which, and runs
  // from 0 to slots_around() - 1.
  template <class Real>
  constexpr int slot_near(const Position<Real>& point, int step) const {
    const std::array<double, 3> place{point.x, point.y, point.z};
    int slot = 0;
    for (int axis = 0; axis < 3; ++axis) {
      const auto cell = static_cast<std::int64_t>(place[axis] / side) +
                        step % reach(axis) - 1;
      slot = slot * slots[axis] + static_cast<int>(cell & (slots[axis] - 1));
      step /= reach(axis);
    }
    return slot;
  }
  template <class Real>
  constexpr int slot_of(const Position<Real>& point) const {
    return slot_near(point, slots_around() / 2);
  }

  constexpr int reach(int axis) const { return slots[axis] == 1 ? 1 : 3; }
};

// Each search counts every neighbour, but writes only those that fit. A count
// above the capacity therefore means that the list overflowed.
template <class Real>
struct NeighbourSearch {
  const Position<Real>* points;  // with no negative coordinate
  int count;
  Real cutoff_squared;
  int capacity;
  int* counts;
  int* lists;

  // Point-major: the k-th neighbour of point i is at i * capacity + k.
  void with_atomics(CUstream_st* stream) const;
  // Slot-major: it is at k * count + i.
  void without_atomics(CUstream_st* stream) const;
  // Slot-major. `links` has room for table.size() + count entries.
  void in_cells(const CellTable& table, int* links, CUstream_st* stream) const;
};

}  // namespace warpscope::kernels
