#pragma once

#include <array>
#include <cmath>
#include <limits>

// Argon, in electronvolts, ångströms and atomic masses. The unit of time is
// then 10.18051 fs.
namespace warpscope::kernels::argon {

constexpr double epsilon = 0.01032;
constexpr double sigma = 3.405;
constexpr double mass = 40;
constexpr double boltzmann = 8.617343e-5;
constexpr double step_femtoseconds = 5;
constexpr double time_step = step_femtoseconds / 10.18051;
constexpr double half_kick = time_step / 2 / mass;

constexpr double cutoff = 10;
constexpr double list_reach = 11;
constexpr int list_capacity = 200;
// If two atoms have each moved less than this, their distance cannot have
// shrunk from more than list_reach to less than the cut-off.
constexpr double safe_move = (list_reach - cutoff) / 2;

struct Energies {
  double kinetic = 0;
  double potential = 0;
};

template <class Real>
struct Vector {
  Real x = 0;
  Real y = 0;
  Real z = 0;

  constexpr Real squared() const { return x * x + y * y + z * z; }
  constexpr Vector operator-(const Vector& other) const {
    return {x - other.x, y - other.y, z - other.z};
  }
  constexpr Vector operator*(Real factor) const {
    return {x * factor, y * factor, z * factor};
  }
  constexpr void operator+=(const Vector& other) {
    x += other.x;
    y += other.y;
    z += other.z;
  }
  template <class Other>
  constexpr Vector<Other> as() const {
    return {static_cast<Other>(x), static_cast<Other>(y),
            static_cast<Other>(z)};
  }
};

template <class Real>
struct Bond {
  Real pull;  // force = pull * (vector to the other atom)
  Real energy;
};

// Lennard-Jones: U = 4ε[(σ/r)¹² − (σ/r)⁶].
template <class Real>
constexpr Bond<Real> bond_at(Real r_squared) {
  const Real inverse = 1 / r_squared;
  const Real second = static_cast<Real>(sigma * sigma) * inverse;
  const Real sixth = second * second * second;
  return {static_cast<Real>(24 * epsilon) * sixth * (1 - 2 * sixth) * inverse,
          static_cast<Real>(4 * epsilon) * sixth * (sixth - 1)};
}

// A periodic cube, divided into cells that are at least list_reach wide.
template <class Real>
struct Box {
  Real side;
  Real inverse = 1 / side;
  int cells = static_cast<int>(side / list_reach);  // along an edge

  // The offset to the nearest periodic image of the other atom.
  constexpr Vector<Real> shortest(const Vector<Real>& offset) const {
    // A number this large has no bits left for a fraction, so adding it and
    // then subtracting it rounds to the nearest integer.
    constexpr Real rounder = 1.5 / std::numeric_limits<Real>::epsilon();
    const auto wrap = [this](Real along) {
      return along - side * (along * inverse + rounder - rounder);
    };
    return {wrap(offset.x), wrap(offset.y), wrap(offset.z)};
  }

  constexpr int cell_count() const { return cells * cells * cells; }
  // How many cells to search along an axis. With only two, the previous cell is
  // also the next one, and must not be searched twice.
  constexpr int span() const { return cells < 3 ? cells : 3; }
  constexpr int cells_around() const { return span() * span() * span(); }
  // One of the cells around a position. `step` chooses which, and 0 is the cell
  // that contains the position.
  constexpr int cell_near(const Vector<Real>& position, int step) const {
    int cell = 0;
    const std::array<Real, 3> axes{position.z, position.y, position.x};
    for (const Real along : axes) {
      const int shift = step % span() == 2 ? -1 : step % span();
      const int place = static_cast<int>(std::floor(along * inverse *
                                                    static_cast<Real>(cells))) +
                        shift;
      cell = cell * cells + (place % cells + cells) % cells;
      step /= span();
    }
    return cell;
  }
};

}  // namespace warpscope::kernels::argon
