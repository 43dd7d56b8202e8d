#include "engine/experiments/shared/md/on_host.hpp"

namespace warpscope::experiments::md {
namespace {

// Computes each pair once, and applies equal and opposite forces to its two atoms.
template <class Real>
class CpuForces : public ForceField<Real> {
 public:
  CpuForces(Context& context, double side) : context_(context), box_{static_cast<Real>(side)} {}

  double find(const Vectors<Real>& positions, bool rebuilds, Vectors<Real>& forces,
              Split* split) override {
    const Stopwatch clock;
    if (rebuilds) list_pairs(positions);
    const double listing = clock.milliseconds();
    std::ranges::fill(forces, Vector<Real>());
    double potential = 0;
    for (std::size_t atom = 0; atom < positions.size(); ++atom)
      potential += add_pairs(positions, atom, forces);
    if (split) {
      split->lists += listing;
      split->forces += clock.milliseconds() - listing;
    }
    return potential;
  }

 private:
  // The CPU's force loop, over one atom's neighbour list. Returns the energy of those pairs.
  Real add_pairs(const Vectors<Real>& positions, std::size_t atom, Vectors<Real>& forces) const {
    Vector<Real> force;
    Real energy = 0;
    for (const int other : lists_[atom]) {
      const auto offset = box_.shortest(positions[other] - positions[atom]);
      // Multiplying by 0 or 1 avoids a branch that the CPU could not predict.
      const auto counts =
          static_cast<Real>(offset.squared() < static_cast<Real>(argon::cutoff * argon::cutoff));
      const auto bond = argon::bond_at(offset.squared());
      force += offset * (counts * bond.pull);
      forces[other] += offset * (-counts * bond.pull);
      energy += counts * bond.energy;
    }
    forces[atom] += force;
    return energy;
  }

  // Each atom is tested against the earlier atoms in the surrounding cells, and is then added to
  // its own cell. So each pair is listed once.
  void list_pairs(const Vectors<Real>& positions) {
    std::vector<std::vector<int>> cells(box_.cell_count());
    lists_.resize(positions.size());
    for (int atom = 0; atom < std::ssize(positions); ++atom) {
      if (atom % 1024 == 0) context_.checkpoint();
      lists_[atom].clear();
      for (int step = 0; step < box_.cells_around(); ++step) {
        for (const int other : cells[box_.cell_near(positions[atom], step)]) {
          if (box_.shortest(positions[other] - positions[atom]).squared() <
              static_cast<Real>(argon::list_reach * argon::list_reach))
            lists_[atom].push_back(other);
        }
      }
      cells[box_.cell_near(positions[atom], 0)].push_back(atom);
    }
  }

  Context& context_;
  argon::Box<Real> box_;
  std::vector<std::vector<int>> lists_;
};

// Velocity Verlet integration. A step updates the velocities by half a step (a "kick"), moves the
// atoms, computes the new forces, and kicks again.
template <class Real>
class HostSimulation : public Simulation {
 public:
  HostSimulation(Context& context, const Atoms& atoms, std::unique_ptr<ForceField<Real>> field)
      : context_(context),
        empty_{atoms.side, atoms.temperature},
        positions_(converted<Real>(atoms.positions)),
        anchors_(positions_),
        velocities_(converted<Real>(atoms.velocities)),
        forces_(positions_.size()),
        field_(std::move(field)),
        potential_(field_->find(positions_, true, forces_, nullptr)) {}

  Energies advance(int steps, double scale, Split* split) override {
    for (auto& velocity : velocities_) velocity = velocity * static_cast<Real>(scale);
    for (int step = 0; step < steps; ++step) {
      context_.checkpoint();
      const Stopwatch opening;
      kick();
      const bool is_stale = move_atoms();
      if (split) split->integration += opening.milliseconds();
      potential_ = field_->find(positions_, is_stale, forces_, split);
      const Stopwatch closing;
      kick();
      if (split) split->integration += closing.milliseconds();
    }
    double kinetic = 0;
    for (const auto& velocity : velocities_) kinetic += argon::mass / 2 * velocity.squared();
    return {kinetic, potential_};
  }

  Atoms atoms() const override {
    return {empty_.side, empty_.temperature, converted<double>(positions_),
            converted<double>(velocities_)};
  }
  Vectors<double> forces() const override { return converted<double>(forces_); }

 private:
  void kick() {
    for (std::size_t atom = 0; atom < forces_.size(); ++atom)
      velocities_[atom] += forces_[atom] * static_cast<Real>(argon::half_kick);
  }

  // Moves every atom by one time step. Returns whether the lists must be rebuilt.
  bool move_atoms() {
    Real farthest = 0;
    for (std::size_t atom = 0; atom < positions_.size(); ++atom) {
      positions_[atom] += velocities_[atom] * static_cast<Real>(argon::time_step);
      farthest = std::max(farthest, (positions_[atom] - anchors_[atom]).squared());
    }
    if (farthest <= static_cast<Real>(argon::safe_move * argon::safe_move)) return false;
    anchors_ = positions_;
    ++rebuilds;
    return true;
  }

  Context& context_;
  Atoms empty_;
  Vectors<Real> positions_;
  Vectors<Real> anchors_;
  Vectors<Real> velocities_;
  Vectors<Real> forces_;
  std::unique_ptr<ForceField<Real>> field_;
  double potential_;
};

}  // namespace

template <class Real>
std::unique_ptr<Simulation> integrate_on_host(Context& context, const Atoms& atoms,
                                              std::unique_ptr<ForceField<Real>> field) {
  return std::make_unique<HostSimulation<Real>>(context, atoms, std::move(field));
}

template std::unique_ptr<Simulation> integrate_on_host(Context&, const Atoms&,
                                                       std::unique_ptr<ForceField<float>>);
template std::unique_ptr<Simulation> integrate_on_host(Context&, const Atoms&,
                                                       std::unique_ptr<ForceField<double>>);

Implementation cpu_implementation(Context& context) {
  return {
      "cpu",
      say("CPU"),
      Role::baseline,
      10,
      {"add_pairs", "move_atoms", "list_pairs"},
      [&context](const Atoms& atoms) {
        return course::is_double(context)
                   ? integrate_on_host<double>(
                         context, atoms, std::make_unique<CpuForces<double>>(context, atoms.side))
                   : integrate_on_host<float>(
                         context, atoms, std::make_unique<CpuForces<float>>(context, atoms.side));
      }};
}

}  // namespace warpscope::experiments::md
