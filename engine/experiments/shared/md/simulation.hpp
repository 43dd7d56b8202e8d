#pragma once

#include "engine/experiments/shared/course.hpp"
#include "kernels/argon/physics.hpp"

namespace warpscope::experiments::md {

namespace argon = kernels::argon;
using argon::Energies;
using argon::Vector;
template <class Real>
using Vectors = std::vector<Vector<Real>>;

inline constexpr double lattice_constant = 5.385;

template <class To, class From>
Vectors<To> converted(const Vectors<From>& vectors) {
  Vectors<To> all(vectors.size());
  std::ranges::transform(vectors, all.begin(), &Vector<From>::template as<To>);
  return all;
}

struct Atoms {
  double side = 0;
  double temperature = 0;  // the thermostat's target
  Vectors<double> positions;
  Vectors<double> velocities;

  int count() const { return static_cast<int>(positions.size()); }
};

// A perfect face-centred cubic lattice, with random velocities and no net momentum.
Atoms crystal(int cells, double temperature);
double temperature_of(double kinetic, int atoms);

// The time that some steps spent in each stage, in milliseconds.
struct Split {
  double forces = 0;
  double integration = 0;
  double transfer = 0;
  double lists = 0;
};

class Simulation {
 public:
  virtual ~Simulation() = default;
  // Scales the velocities and runs the steps. If `split` is given, it also times each stage, which
  // slows the run.
  virtual Energies advance(int steps, double scale, Split* split) = 0;
  virtual Atoms atoms() const = 0;
  virtual Vectors<double> forces() const = 0;

  int rebuilds = 0;
};

[[noreturn]] void fail_for_full_list();

// The kernel or CPU function behind each stage, for the Source tab to show.
struct StageFunctions {
  std::string forces;
  std::string integration;
  std::string lists;
};

struct Implementation {
  std::string id;
  Text name;
  Role role = Role::first;
  int most_cells = 0;  // the largest crystal in the sweep of sizes
  StageFunctions functions;
  std::function<std::unique_ptr<Simulation>(const Atoms&)> start;
};

// Each check throws Failure. The first compares the forces on a sample of the atoms with a sum, in
// double, over all other atoms.
void check_forces(const Simulation& simulation, const Text& implementation, bool is_double);
void check_lattice_energy(double per_atom, const Text& implementation);
void check_conserved(const Energies& before, const Energies& after, int atoms,
                     const Text& implementation);

}  // namespace warpscope::experiments::md
