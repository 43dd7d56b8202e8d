#pragma once

#include "engine/experiments/shared/md/simulation.hpp"

namespace warpscope::experiments::md {

// The charts that are updated while a simulation runs.
class Live {
 public:
  // The simulation runs `steps` steps with the thermostat, and as many again without.
  Live(Context& context, const Atoms& start, int steps);

  void show_energies(int step, const Energies& energies) const;
  // The radial distribution averages over the frames since the last one with `fresh` set.
  void show_atoms(const Atoms& atoms, bool fresh);
  // Whether the last frame still has the lattice's order.
  bool is_solid() const { return order_ > 0.2; }
  double order() const { return order_; }

 private:
  void show_slab(const Atoms& atoms) const;
  void show_distribution(const Atoms& atoms);

  Context& context_;
  int atoms_;
  std::vector<double> shells_;
  double centres_ = 0;
  double order_ = 1;
};

}  // namespace warpscope::experiments::md
