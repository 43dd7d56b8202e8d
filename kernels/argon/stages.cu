// Molecular dynamics as the book builds it: a thread for each atom, and a kernel for each stage of
// a velocity Verlet step. physics.hpp has the potential and the box.
#include "kernels/argon/stages.hpp"
#include "kernels/course/common.hpp"

namespace warpscope::kernels::argon {
namespace {

constexpr int stage_threads = 128;

__device__ int own_atom() { return blockIdx.x * blockDim.x + threadIdx.x; }

// Each pair is worked out twice, once from each end. That is cheaper than the atomic additions
// that sharing it would need.
template <class Real>
__global__ void force_stage(Stages<Real> all) {
  const int atom = own_atom();
  if (atom >= all.count) return;
  const Vector<Real> own = all.positions[atom];
  Vector<Real> force;
  Real energy = 0;
  for (int slot = 0; slot < all.neighbour_counts[atom]; ++slot) {
    const auto offset = all.box.shortest(all.positions[all.lists[slot * all.count + atom]] - own);
    if (offset.squared() >= Real(cutoff * cutoff)) continue;
    const Bond<Real> bond = bond_at(offset.squared());
    force += offset * bond.pull;
    energy += bond.energy;
  }
  all.forces[atom] = force;
  all.energies[atom] = energy / 2;  // the other half is the neighbour's
}

template <class Real>
__global__ void move_stage(Stages<Real> all, Real scale) {
  const int atom = own_atom();
  if (atom >= all.count) return;
  Vector<Real> velocity = all.velocities[atom] * scale;
  velocity += all.forces[atom] * Real(half_kick);
  all.velocities[atom] = velocity;
  all.positions[atom] += velocity * Real(time_step);
  if ((all.positions[atom] - all.anchors[atom]).squared() > Real(safe_move * safe_move))
    all.flags->lists_are_stale = 1;
}

template <class Real>
__global__ void kick_stage(Stages<Real> all) {
  if (own_atom() < all.count)
    all.velocities[own_atom()] += all.forces[own_atom()] * Real(half_kick);
}

template <class Real>
__global__ void energy_stage(Stages<Real> all) {
  const int atom = own_atom();
  double kinetic = atom < all.count ? mass / 2 * all.velocities[atom].squared() : 0;
  double potential = atom < all.count ? all.energies[atom] : 0;
  for (int half = warp_size / 2; half >= 1; half /= 2) {
    kinetic += __shfl_down_sync(~0U, kinetic, half);
    potential += __shfl_down_sync(~0U, potential, half);
  }
  if (threadIdx.x % warp_size != 0) return;
  atomicAdd(&all.flags->sums.kinetic, kinetic);
  atomicAdd(&all.flags->sums.potential, potential);
}

// Each cell is a chain: first[cell] is one of its atoms, and next[atom] another, until -1.
template <class Real>
__global__ void cell_stage(Stages<Real> all, int* first, int* next) {
  const int atom = own_atom();
  if (atom >= all.count) return;
  all.anchors[atom] = all.positions[atom];
  next[atom] = atomicExch(&first[all.box.cell_near(all.positions[atom], 0)], atom);
}

template <class Real>
__global__ void list_stage(Stages<Real> all, const int* first, const int* next) {
  const int atom = own_atom();
  if (atom >= all.count) return;
  const Vector<Real> own = all.positions[atom];
  int found = 0;
  for (int step = 0; step < all.box.cells_around(); ++step) {
    for (int other = first[all.box.cell_near(own, step)]; other >= 0; other = next[other]) {
      const Real squared = all.box.shortest(all.positions[other] - own).squared();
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
  cell_stage<<<blocks_for(count, stage_threads), stage_threads>>>(*this, links, next);
  list_stage<<<blocks_for(count, stage_threads), stage_threads>>>(*this, links, next);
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
