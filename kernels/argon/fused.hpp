#pragma once

#include <cstdint>
#include <type_traits>

#include "kernels/argon/physics.hpp"
#include "kernels/course/common.hpp"

namespace warpscope::kernels::argon {

// An atom's position in fixed point, where the box spans the whole range of an
// unsigned integer. Overflow then wraps an atom back into the periodic box, and
// the difference of two positions, read as signed, is the offset to the nearest
// image.
template <class Real>
struct alignas(16) Site {
  using Fixed =
      std::conditional_t<sizeof(Real) == 4, std::uint32_t, std::uint64_t>;
  using Signed = std::make_signed_t<Fixed>;
  static constexpr int bits = 8 * sizeof(Fixed);
  static constexpr double units_per_side =
      2.0 * static_cast<double>(Fixed{1} << (bits - 1));

  Fixed x;
  Fixed y;
  Fixed z;
  Fixed atom;  // its original index, since sorting reorders the atoms

  constexpr Vector<Real> offset_to(const Site& other) const {
    return Vector<Signed>{static_cast<Signed>(other.x - x),
                          static_cast<Signed>(other.y - y),
                          static_cast<Signed>(other.z - z)}
        .template as<Real>();
  }
  constexpr Site moved_by(const Vector<Real>& offset) const {
    const auto whole = [](Real along) {
      return static_cast<Signed>(std::rint(along));
    };
    return {x + whole(offset.x), y + whole(offset.y), z + whole(offset.z),
            atom};
  }
};

// A team of lanes shares one atom, and each lane takes every fourth neighbour.
// Consecutive neighbours are adjacent in memory, so a warp's load touches a few
// cache lines. With one thread per atom it would touch dozens.
constexpr int lanes_per_atom = 4;
constexpr int atoms_per_warp = warp_size / lanes_per_atom;

// A neighbour list is stored in pieces of 16 entries, and this is one lane's
// share of a piece. The shares of a warp are adjacent, so its loads are
// coalesced.
struct alignas(16) ListShare {
  static constexpr int piece = 16;
  static constexpr int pieces = blocks_for(list_capacity, piece);
  // NOLINTNEXTLINE(modernize-avoid-c-arrays): kernels index it
  int at[piece / lanes_per_atom];
};

struct FusedStatus {
  int stale_at = -1;  // the pass before which the lists must be built
  int list_is_full = 0;
  int rebuilds = 0;
  Energies sums;
  std::int64_t list_ticks = 0;
  std::int64_t all_ticks = 0;
};

// Atoms are sorted into rows that run along x and are at least half of
// list_reach wide. Within a row they are sorted into short cells.
struct Rows {
  int per_side;
  int cells_each = 4 * per_side;

  constexpr int count() const { return per_side * per_side; }
  constexpr int cell_count() const { return count() * cells_each; }
};

// Where the counting sort will put an atom.
struct Ticket {
  int cell;
  int rank;  // among the cell's atoms
};

// All pointers are to GPU memory.
template <class Real>
struct Fused {
  int count;
  Real unit;  // the length of a Site's unit, in ångströms
  Real lead;  // how far ahead in time the anchors are placed
  Rows rows;
  Site<Real>* sites;
  Site<Real>* next_sites;
  Site<Real>* anchors;  // the positions that the lists were built for
  Vector<Real>* velocities;
  Vector<Real>* spare_velocities;
  Vector<Real>* forces;  // after the last step, by original index
  Ticket* tickets;
  int* piece_counts;
  ListShare* lists;  // allocated for whole warps
  int* tallies;      // one for each cell and each row; zero at first
  int* cell_starts;  // one for each cell, and one more
  FusedStatus* status;

  // Scales the velocities and takes the steps, in one launch on the default
  // stream.
  void advance(int multiprocessors, int steps, Real scale);
};

}  // namespace warpscope::kernels::argon
