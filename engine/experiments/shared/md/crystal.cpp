#include <random>

#include "engine/experiments/shared/md/simulation.hpp"

namespace warpscope::experiments::md {

double temperature_of(double kinetic, int atoms) {
  return 2 * kinetic / (3 * atoms * argon::boltzmann);
}

Atoms crystal(int cells, double temperature) {
  constexpr std::array<Vector<double>, 4> basis{
      {{0, 0, 0}, {0, 0.5, 0.5}, {0.5, 0, 0.5}, {0.5, 0.5, 0}}};
  Atoms atoms{cells * lattice_constant, temperature};
  std::mt19937 random(1);
  std::uniform_real_distribution<double> component(-1, 1);
  Vector<double> drift;
  for (int cell = 0; cell < cells * cells * cells; ++cell) {
    for (auto place : basis) {
      place += Vector<int>{cell % cells, cell / cells % cells, cell / cells / cells}.as<double>();
      atoms.positions.push_back(place * lattice_constant);
      atoms.velocities.push_back({component(random), component(random), component(random)});
      drift += atoms.velocities.back();
    }
  }
  double kinetic = 0;
  for (auto& velocity : atoms.velocities) {
    velocity = velocity - drift * (1.0 / atoms.count());
    kinetic += argon::mass / 2 * velocity.squared();
  }
  const double scale = std::sqrt(temperature / temperature_of(kinetic, atoms.count()));
  for (auto& velocity : atoms.velocities) velocity = velocity * scale;
  return atoms;
}

}  // namespace warpscope::experiments::md
