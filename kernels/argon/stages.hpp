#pragma once

#include "kernels/argon/physics.hpp"

namespace warpscope::kernels::argon {

struct StageFlags {
  int lists_are_stale = 0;
  int list_is_full = 0;
  Energies sums;
};

// Launches one kernel for each stage of a step, on the default stream. All
// pointers are to GPU memory.
template <class Real>
struct Stages {
  int count;
  Box<Real> box;
  Vector<Real>* positions;
  Vector<Real>* velocities;
  Vector<Real>* forces;
  Real* energies;
  Vector<Real>* anchors;  // the positions when the lists were built
  int* neighbour_counts;
  int* lists;  // slot-major: the k-th neighbour of atom i is at k * count + i
  int* links;  // one for each cell and each atom
  StageFlags* flags;

  void build_lists() const;
  void find_forces() const;
  // Scales the velocities, kicks them by half a step, and moves the atoms.
  void kick_and_move(Real scale) const;
  void kick() const;
  void sum_energies() const;
};

}  // namespace warpscope::kernels::argon
