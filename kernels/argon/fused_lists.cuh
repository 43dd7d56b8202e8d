#pragma once

// Builds the neighbour lists of the sorted atoms, by searching the 5 × 5 rows
// around each atom.
#include "kernels/argon/fused_sort.cuh"

namespace warpscope::kernels::argon {

// Threads per block. Doubles need twice the registers, so they get half.
template <class Real>
constexpr int fused_threads = 4096 / sizeof(Real);

// This lane's index in the team of lanes that shares an atom.
inline __device__ int member() { return threadIdx.x % lanes_per_atom; }

// Calls work(atom, list, leads) for each of this team's atoms. `list` points to
// this lane's first share of the list, and its later shares follow at a stride
// of warp_size. `leads` is true for one lane per atom. Each block takes a
// contiguous range of atoms, so that their neighbours stay in its cache.
template <class Real, class Work>
__device__ void for_own_atoms(const Fused<Real>& all, Work work) {
  const int groups = blocks_for(all.count, atoms_per_warp);
  const int end = (blockIdx.x + 1) * groups / gridDim.x;
  for (int group = blockIdx.x * groups / gridDim.x + threadIdx.x / warp_size;
       group < end; group += fused_threads<Real> / warp_size) {
    // Teams past the end repeat the last atom, as the whole warp must take part
    // in shuffles.
    const int atom = group * atoms_per_warp + lane() / lanes_per_atom;
    work(
        min(atom, all.count - 1),
        all.lists + std::size_t(group) * ListShare::pieces * warp_size + lane(),
        atom < all.count && member() == 0);
  }
}

// A range of consecutive atoms in one row. It wraps from the row's end to its
// start.
struct Stretch {
  int first = 0;
  int length = 0;
  int row_end = 0;
  int row_length = 0;

  __device__ int at(int step) const {
    return first + step - (first + step >= row_end ? row_length : 0);
  }
  __device__ Stretch of_member(int owner) const {
    const auto from = [owner](int value) {
      return __shfl_sync(~0U, value, owner, lanes_per_atom);
    };
    return {from(first), from(length), from(row_end), from(row_length)};
  }
};

constexpr int rows_around = 25;

// The atoms of a nearby row that can be within list_reach of `own`. Lengths are
// fractions of the box's side.
template <class Real>
__device__ Stretch stretch_near(const Fused<Real>& all, const Site<Real>& own,
                                int nearby) {
  const int side = all.rows.per_side;
  const int shifts[] = {nearby / 5 - 2, nearby % 5 - 2};
  const unsigned alongs[] = {coarse(own.z), coarse(own.y)};
  // With only four rows per side, the rows at +2 and -2 are the same row.
  if (nearby >= rows_around ||
      (side == 4 && (shifts[0] == 2 || shifts[1] == 2)))
    return {};
  const float reach =
      float(list_reach * 1.0001 / Site<Real>::units_per_side) / float(all.unit);
  const float row_width = 1.0F / side;
  float left = reach * reach;
  int row = 0;
  for (int axis = 0; axis < 2; ++axis) {
    const int shift = shifts[axis];
    // How far across its own row the atom lies, from 0 to 1.
    const float inside = (alongs[axis] * side) * 0x1p-32F;
    float gap = shift > 0 ? shift - inside : shift < 0 ? inside - shift - 1 : 0;
    if (side == 4) gap = min(gap, 1.0F);
    left -= gap * row_width * gap * row_width;
    const int place = __umulhi(alongs[axis], side) + shift;
    row = row * side + place + (place < 0 ? side : place >= side ? -side : 0);
  }
  if (left <= 0) return {};

  const unsigned half_chord = sqrtf(left) * 0x1p32F;
  const int* starts = all.cell_starts + row * all.rows.cells_each;
  const int first_cell =
      __umulhi(coarse(own.x) - half_chord, all.rows.cells_each);
  const int last_cell =
      __umulhi(coarse(own.x) + half_chord, all.rows.cells_each);
  const int row_end = starts[all.rows.cells_each];
  const int row_length = row_end - starts[0];
  const int length = starts[last_cell + 1] - starts[first_cell] +
                     (last_cell < first_cell ? row_length : 0);
  return {starts[first_cell], length, row_end, row_length};
}

// Writes a team's list. Entries are collected in a ring buffer in shared
// memory, and written to global memory one whole piece at a time.
struct ListWriter {
  static constexpr unsigned ring_size = 2 * ListShare::piece;
  int* ring;
  ListShare* list;
  unsigned found = 0;
  unsigned pieces = 0;

  // A ballot tells each lane how many earlier lanes of its team add an entry.
  __device__ void add_if(bool is_near, int other) {
    const unsigned team = ((1U << lanes_per_atom) - 1) << (lane() - member());
    const unsigned votes = __ballot_sync(~0U, is_near) & team;
    if (is_near)
      ring[(found + __popc(votes & ((1U << lane()) - 1))) % ring_size] = other;
    found += __popc(votes);
  }

  __device__ void write_if_whole() {
    __syncwarp();
    if (found < (pieces + 1) * ListShare::piece) return;
    const int* own = ring + pieces % 2 * ListShare::piece + member();
    if (pieces < ListShare::pieces)
      list[pieces * warp_size] = {own[0], own[lanes_per_atom],
                                  own[2 * lanes_per_atom],
                                  own[3 * lanes_per_atom]};
    ++pieces;
  }
};

// A team of lanes builds one atom's list from the rows around it.
template <class Real>
__device__ void list_neighbours(const Fused<Real>& all, int atom,
                                ListShare* list) {
  // Padded, to avoid bank conflicts between the teams of a warp.
  __shared__ int rings[fused_threads<Real> / lanes_per_atom]
                      [ListWriter::ring_size + lanes_per_atom];
  ListWriter writer{rings[threadIdx.x / lanes_per_atom], list};
  const Site<Real> own = all.anchors[atom];
  const Real reach_squared =
      Real(list_reach * list_reach) / (all.unit * all.unit);
  const auto is_near = [&](int other) -> bool {
    return (own.offset_to(all.anchors[other]).squared() < reach_squared) &
           (other != atom);
  };
  // Each lane finds the range to search in one row. The team then searches
  // those rows together.
  for (int first = 0; first < rows_around; first += lanes_per_atom) {
    const Stretch mine = stretch_near(all, own, first + member());
    for (int owner = 0; owner < min(lanes_per_atom, rows_around - first);
         ++owner) {
      const Stretch row = mine.of_member(owner);
      for (int step = member(); __any_sync(~0U, step < row.length);
           step += 2 * lanes_per_atom) {
        // Two candidates per iteration keep two loads in flight.
        const int one = step < row.length ? row.at(step) : atom;
        const int other = step + lanes_per_atom < row.length
                              ? row.at(step + lanes_per_atom)
                              : atom;
        const bool are_near[] = {is_near(one), is_near(other)};
        writer.add_if(are_near[0], one);
        writer.add_if(are_near[1], other);
        writer.write_if_whole();
      }
    }
  }
  if (writer.found > list_capacity) all.status->list_is_full = 1;
  // The last piece is padded with the atom's own index, which adds no force.
  const unsigned whole =
      blocks_for(writer.found, ListShare::piece) * ListShare::piece;
  while (__any_sync(~0U, writer.found < whole))
    writer.add_if(writer.found + member() < whole, atom);
  writer.write_if_whole();
  all.piece_counts[atom] = min(writer.pieces, ListShare::pieces);
}

}  // namespace warpscope::kernels::argon
