#include "engine/experiments/shared/md/gpu_arrays.hpp"
#include "engine/experiments/shared/md/gpu_simulations.hpp"
#include "kernels/argon/fused.hpp"

namespace warpscope::experiments::md {
namespace {

template <class Real>
class FusedSimulation : public Simulation {
  using Site = argon::Site<Real>;

 public:
  FusedSimulation(const Context& context, const Atoms& atoms)
      : empty_{atoms.side, atoms.temperature},
        multiprocessors_(context.gpu().multiprocessors),
        arrays_(context.hardware()) {
    const std::size_t count = atoms.count();
    const argon::Rows rows{static_cast<int>(2 * atoms.side / argon::list_reach)};
    // The fastest of many atoms has about five times the typical speed along an axis.
    const double typical_speed = std::sqrt(argon::boltzmann * atoms.temperature / argon::mass);
    all_ = {.count = atoms.count(),
            .unit = static_cast<Real>(atoms.side / Site::units_per_side),
            .lead = static_cast<Real>(argon::safe_move / (7 * typical_speed)),
            .rows = rows,
            .sites = arrays_.holding(sites_of(atoms)),
            .next_sites = arrays_.zeroed<Site>(count),
            .anchors = arrays_.zeroed<Site>(count),
            .velocities = arrays_.holding(converted<Real>(atoms.velocities)),
            .spare_velocities = arrays_.zeroed<Vector<Real>>(count),
            .forces = arrays_.zeroed<Vector<Real>>(count),
            .tickets = arrays_.zeroed<argon::Ticket>(count),
            .piece_counts = arrays_.zeroed<int>(count),
            .lists = arrays_.zeroed<argon::ListShare>(
                std::size_t{kernels::blocks_for(count, argon::atoms_per_warp)} *
                argon::ListShare::pieces * kernels::warp_size),
            .tallies = arrays_.zeroed<int>(rows.cell_count() + rows.count()),
            .cell_starts = arrays_.zeroed<int>(rows.cell_count() + 1),
            .status = arrays_.zeroed<argon::FusedStatus>(1)};
    launch(0, 1, {.stale_at = 0});
  }

  Energies advance(int steps, double scale, Split* split) override {
    // A kernel must finish quickly, in case the GPU also drives a display.
    const int longest =
        std::max(1, 200'000 * multiprocessors_ / all_.count / (sizeof(Real) == 8 ? 8 : 1));
    if (steps > longest) {
      advance(steps / 2, scale, split);
      return advance(steps - steps / 2, 1, split);
    }
    const Stopwatch clock;
    const auto status = launch(steps, scale, {});
    rebuilds += status.rebuilds;
    if (split) {
      const double listing =
          static_cast<double>(status.list_ticks) / static_cast<double>(status.all_ticks);
      split->lists += listing * clock.milliseconds();
      split->forces += (1 - listing) * clock.milliseconds();
    }
    return status.sums;
  }

  Atoms atoms() const override {
    const auto sites = gpu::downloaded(all_.sites, all_.count);
    const auto velocities = gpu::downloaded(all_.velocities, all_.count);
    auto atoms = empty_;
    atoms.positions.resize(sites.size());
    atoms.velocities.resize(sites.size());
    for (std::size_t place = 0; const auto& [x, y, z, atom] : sites) {
      atoms.positions.at(atom) = Vector<typename Site::Fixed>{x, y, z}.template as<double>() *
                                 (atoms.side / Site::units_per_side);
      atoms.velocities.at(atom) = velocities[place++].template as<double>();
    }
    return atoms;
  }

  Vectors<double> forces() const override {
    return converted<double>(gpu::downloaded(all_.forces, all_.count));
  }

 private:
  static std::vector<Site> sites_of(const Atoms& atoms) {
    using Fixed = Site::Fixed;
    const auto fixed = [&](double along) {
      const double share = along / atoms.side - std::floor(along / atoms.side);
      return static_cast<Fixed>(share < 1 ? share * Site::units_per_side : 0);
    };
    std::vector<Site> sites;
    sites.reserve(atoms.positions.size());
    for (const auto& [x, y, z] : atoms.positions)
      sites.push_back({fixed(x), fixed(y), fixed(z), static_cast<Fixed>(sites.size())});
    return sites;
  }

  argon::FusedStatus launch(int steps, double scale, argon::FusedStatus status) {
    gpu::copy(all_.status, &status, 1);
    all_.advance(multiprocessors_, steps, static_cast<Real>(scale));
    gpu::check_launch();
    gpu::copy(&status, all_.status, 1);
    if (status.list_is_full) fail_for_full_list();
    return status;
  }

  Atoms empty_;
  int multiprocessors_;
  GpuArrays arrays_;
  argon::Fused<Real> all_{};
};

}  // namespace

Implementation fused_implementation(Context& context) {
  return {"fused",
          say("Ours: fused"),
          Role::first,
          40,
          {.forces = "take_steps", .lists = "list_neighbours"},
          [&context](const Atoms& atoms) -> std::unique_ptr<Simulation> {
            if (course::is_double(context))
              return std::make_unique<FusedSimulation<double>>(context, atoms);
            return std::make_unique<FusedSimulation<float>>(context, atoms);
          }};
}

}  // namespace warpscope::experiments::md
