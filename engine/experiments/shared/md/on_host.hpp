#pragma once

#include "engine/experiments/shared/md/simulation.hpp"

namespace warpscope::experiments::md {

// Computes the forces, on the CPU or the GPU, for a simulation that the CPU integrates.
template <class Real>
class ForceField {
 public:
  virtual ~ForceField() = default;
  // Returns the potential energy.
  virtual double find(const Vectors<Real>& positions, bool rebuilds, Vectors<Real>& forces,
                      Split* split) = 0;
};

template <class Real>
std::unique_ptr<Simulation> integrate_on_host(Context& context, const Atoms& atoms,
                                              std::unique_ptr<ForceField<Real>> field);

Implementation cpu_implementation(Context& context);

}  // namespace warpscope::experiments::md
