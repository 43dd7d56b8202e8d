#include "engine/base/errors.hpp"
#include "engine/experiments/shared/md/simulation.hpp"

namespace warpscope::experiments::md {
namespace {

// The reference. It uses no neighbour list, and has its own copy of the potential.
std::pair<Vector<double>, double> force_and_energy_of(const Atoms& atoms, int atom) {
  const argon::Box<double> box{atoms.side};
  Vector<double> force;
  double energy = 0;
  for (int other = 0; other < atoms.count(); ++other) {
    const auto offset = box.shortest(atoms.positions[other] - atoms.positions[atom]);
    if (other == atom || offset.squared() >= argon::cutoff * argon::cutoff) continue;
    const double r = std::sqrt(offset.squared());
    const double sixth = std::pow(argon::sigma / r, 6);
    force += offset * (24 * argon::epsilon * (sixth - 2 * sixth * sixth) / (r * r));
    energy += 2 * argon::epsilon * (sixth * sixth - sixth);
  }
  return {force, energy};
}

void require(bool holds, const Text& what, const Text& implementation) {
  if (!holds)
    throw Failure(say("Wrong result from \"{variant}\", so its speed is not reported: {what}.",
                      {{"variant", implementation}, {"what", what}}));
}

}  // namespace

void fail_for_full_list() {
  throw Failure(say("A list is full: an atom has more than {capacity} neighbours.",
                    {{"capacity", argon::list_capacity}}));
}

void check_forces(const Simulation& simulation, const Text& implementation, bool is_double) {
  const auto atoms = simulation.atoms();
  const auto forces = simulation.forces();
  const int samples = std::clamp(4'000'000 / atoms.count(), 8, 500);
  for (int atom = atoms.count() - 1; atom >= 0; atom -= atoms.count() / samples | 1) {
    const auto expected = force_and_energy_of(atoms, atom).first;
    // In float, a pair right at the cut-off may be rounded in or out, which changes the force by
    // 4e-5 eV/Å. In double, the tolerance is tight enough to detect one missing pair.
    const double tolerance = (is_double ? 1e-9 : 2e-4) * (1 + 10 * std::sqrt(expected.squared()));
    require(std::sqrt((forces[atom] - expected).squared()) <= tolerance,
            say("a force differs from the reference"), implementation);
  }
}

void check_lattice_energy(double per_atom, const Text& implementation) {
  require(std::abs(per_atom - force_and_energy_of(crystal(5, 1), 0).second) <= 2e-7,
          say("the lattice's energy differs from the reference"), implementation);
}

// The potential is not shifted, so each pair that crosses the cut-off moves the total by 6.4e-5 eV.
// Warming the lattice moves about ten pairs per atom across it.
void check_conserved(const Energies& before, const Energies& after, int atoms,
                     const Text& implementation) {
  const double change = after.kinetic + after.potential - before.kinetic - before.potential;
  require(std::abs(change) / atoms <= 1e-3, say("energy is not conserved"), implementation);
}

}  // namespace warpscope::experiments::md
