// Molecular dynamics as the book builds it: one thread per atom, and one kernel
// for each stage of a velocity Verlet step. A step is move_stage, force_stage
// and kick_stage. A "kick" updates the velocities from the forces. physics.hpp
// has the potential and the periodic box.
#include "kernels/argon/stages.hpp"
#include "kernels/course/common.hpp"

namespace warpscope::kernels::argon {
namespace {

constexpr int stage_threads = 128;

// Each thread sums the forces on its atom from the atoms in its neighbour list.
// Every pair is computed twice, once from each end, which is cheaper than the
// atomic additions needed to share the result. The lists are slot-major, so a
// warp's reads of them are coalesced.
template <class Real>
__global__ void force_stage(Stages<Real> all) {
  const int atom = blockIdx.x * blockDim.x + threadIdx.x;
  if (atom >= all.count) return;
  const Vector<Real> own = all.positions[atom];
  Vector<Real> force;
  Real energy = 0;
  for (int slot = 0; slot < all.neighbour_counts[atom]; ++slot) {
    const int other = all.lists[slot * all.count + atom];
    const auto offset = all.box.shortest(all.positions[other] - own);
    if (offset.squared() >= Real(cutoff * cutoff)) continue;
    const Bond<Real> bond = bond_at(offset.squared());
    force += offset * bond.pull;
    energy += bond.energy;
  }
  all.forces[atom] = force;
  all.energies[atom] = energy / 2;  // the other half is the neighbour's
}

// The start of a step: applies the thermostat's scale and half a kick to the
// velocity, then moves the atom. If it is now too far from where it was when
// the lists were built, a flag tells the host to rebuild them.
template <class Real>
__global__ void move_stage(Stages<Real> all, Real scale) {
  const int atom = blockIdx.x * blockDim.x + threadIdx.x;
  if (atom >= all.count) return;
  Vector<Real> velocity = all.velocities[atom] * scale;
  velocity += all.forces[atom] * Real(half_kick);
  all.velocities[atom] = velocity;
  all.positions[atom] += velocity * Real(time_step);
  const Vector<Real> moved = all.positions[atom] - all.anchors[atom];
  if (moved.squared() > Real(safe_move * safe_move))
    all.flags->lists_are_stale = 1;
}

// The end of a step: the second half kick, from the new forces.
template <class Real>
__global__ void kick_stage(Stages<Real> all) {
  const int atom = blockIdx.x * blockDim.x + threadIdx.x;
  if (atom >= all.count) return;
  all.velocities[atom] += all.forces[atom] * Real(half_kick);
}

// Sums the kinetic and potential energies. Each warp reduces its 32 values with
// shuffles, and its first lane adds the result to the totals. Threads past the
// last atom contribute 0, as the whole warp must take part in a shuffle.
template <class Real>
__global__ void energy_stage(Stages<Real> all) {
  const int atom = blockIdx.x * blockDim.x + threadIdx.x;
  double kinetic =
      atom < all.count ? mass / 2 * all.velocities[atom].squared() : 0;
  double potential = atom < all.count ? all.energies[atom] : 0;
  for (int half = warp_size / 2; half >= 1; half /= 2) {
    kinetic += __shfl_down_sync(~0U, kinetic, half);
    potential += __shfl_down_sync(~0U, potential, half);
  }
  if (threadIdx.x % warp_size != 0) return;
  atomicAdd(&all.flags->sums.kinetic, kinetic);
  atomicAdd(&all.flags->sums.potential, potential);
}

// The first half of a rebuild: each thread records its atom's position, and
// pushes the atom onto its cell's linked list. first[cell] is the head of that
// list, next[atom] is the atom after this one, and -1 ends it.
template <class Real>
__global__ void cell_stage(Stages<Real> all, int* first, int* next) {
  const int atom = blockIdx.x * blockDim.x + threadIdx.x;
  if (atom >= all.count) return;
  all.anchors[atom] = all.positions[atom];
  const int cell = all.box.cell_near(all.positions[atom], 0);
  next[atom] = atomicExch(&first[cell], atom);
}

// The second half of a rebuild: each thread searches its atom's cell and the
// adjacent ones, and lists every other atom within list_reach.
template <class Real>
__global__ void list_stage(Stages<Real> all, const int* first,
                           const int* next) {
  const int atom = blockIdx.x * blockDim.x + threadIdx.x;
  if (atom >= all.count) return;
  const Vector<Real> own = all.positions[atom];
  int found = 0;
  for (int step = 0; step < all.box.cells_around(); ++step) {
    const int cell = all.box.cell_near(own, step);
    for (int other = first[cell]; other >= 0; other = next[other]) {
      const Real squared =
          all.box.shortest(all.positions[other] - own).squared();
      if (other == atom || squared >= Real(list_reach * list_reach)) continue;
      if (found < list_capacity) {
        all.lists[found++ * all.count + atom] = other;
      } else {
        all.flags->list_is_full = 1;
      }
    }
  }
  all.neighbour_counts[atom] = found;
  all.flags->lists_are_stale = 0;
}

}  // namespace

template <class Real>
void Stages<Real>::build_lists() const {
  int* next = links + box.cell_count();
  cudaMemsetAsync(links, -1, box.cell_count() * sizeof(int));
  cell_stage<<<blocks_for(count, stage_threads), stage_threads>>>(*this, links,
                                                                  next);
  list_stage<<<blocks_for(count, stage_threads), stage_threads>>>(*this, links,
                                                                  next);
}

template <class Real>
void Stages<Real>::find_forces() const {
  force_stage<<<blocks_for(count, stage_threads), stage_threads>>>(*this);
}

template <class Real>
void Stages<Real>::kick_and_move(Real scale) const {
  move_stage<<<blocks_for(count, stage_threads), stage_threads>>>(*this, scale);
}

template <class Real>
void Stages<Real>::kick() const {
  kick_stage<<<blocks_for(count, stage_threads), stage_threads>>>(*this);
}

template <class Real>
void Stages<Real>::sum_energies() const {
  cudaMemsetAsync(&flags->sums, 0, sizeof(Energies));
  energy_stage<<<blocks_for(count, stage_threads), stage_threads>>>(*this);
}

template struct Stages<float>;
template struct Stages<double>;

}  // namespace warpscope::kernels::argon
