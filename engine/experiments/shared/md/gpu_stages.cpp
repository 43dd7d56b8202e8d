#include <numeric>

#include "engine/experiments/shared/md/gpu_arrays.hpp"
#include "engine/experiments/shared/md/gpu_simulations.hpp"
#include "engine/experiments/shared/md/on_host.hpp"
#include "engine/gpu/timer.hpp"
#include "kernels/argon/stages.hpp"

namespace warpscope::experiments::md {
namespace {

template <class Real>
argon::Stages<Real> stages_for(GpuArrays& arrays, const Atoms& atoms) {
  const std::size_t count = atoms.count();
  const argon::Box<Real> box{static_cast<Real>(atoms.side)};
  return {.count = atoms.count(),
          .box = box,
          .positions = arrays.holding(converted<Real>(atoms.positions)),
          .velocities = arrays.holding(converted<Real>(atoms.velocities)),
          .forces = arrays.zeroed<Vector<Real>>(count),
          .energies = arrays.zeroed<Real>(count),
          .anchors = arrays.zeroed<Vector<Real>>(count),
          .neighbour_counts = arrays.zeroed<int>(count),
          .lists = arrays.zeroed<int>(count * argon::list_capacity),
          .links = arrays.zeroed<int>(count + box.cell_count()),
          .flags = arrays.zeroed<argon::StageFlags>(1)};
}

template <class Real>
argon::StageFlags read_flags(const argon::Stages<Real>& stages) {
  argon::StageFlags flags;
  gpu::check_launch();
  gpu::copy(&flags, stages.flags, 1);
  if (flags.list_is_full) fail_for_full_list();
  return flags;
}

// Runs one stage. It synchronises with the GPU only if the stage is being timed.
void stage(Split* split, double Split::* part, const std::function<void()>& work) {
  if (!split) return work();
  split->*part += gpu::milliseconds_until_idle(work);
}

template <class Real>
class GpuForces : public ForceField<Real> {
 public:
  GpuForces(Hardware& hardware, const Atoms& atoms)
      : arrays_(hardware), stages_(stages_for<Real>(arrays_, atoms)), energies_(atoms.count()) {}

  double find(const Vectors<Real>& positions, bool rebuilds, Vectors<Real>& forces,
              Split* split) override {
    stage(split, &Split::transfer,
          [&] { gpu::copy(stages_.positions, positions.data(), positions.size()); });
    if (rebuilds) {
      stage(split, &Split::lists, [&] { stages_.build_lists(); });
      read_flags(stages_);
    }
    stage(split, &Split::forces, [&] { stages_.find_forces(); });
    stage(split, &Split::transfer, [&] {
      gpu::copy(forces.data(), stages_.forces, forces.size());
      gpu::copy(energies_.data(), stages_.energies, energies_.size());
    });
    return std::accumulate(energies_.begin(), energies_.end(), 0.0);
  }

 private:
  GpuArrays arrays_;
  argon::Stages<Real> stages_;
  std::vector<Real> energies_;
};

// Everything stays in GPU memory. Only the flags are copied to the host in each step, and the
// summed energies after the last.
template <class Real>
class WholeSimulation : public Simulation {
 public:
  WholeSimulation(Hardware& hardware, const Atoms& atoms)
      : empty_{atoms.side, atoms.temperature},
        arrays_(hardware),
        stages_(stages_for<Real>(arrays_, atoms)) {
    stages_.build_lists();
    stages_.find_forces();
  }

  Energies advance(int steps, double scale, Split* split) override {
    for (int step = 0; step < steps; ++step) {
      stage(split, &Split::integration,
            [&] { stages_.kick_and_move(static_cast<Real>(step == 0 ? scale : 1)); });
      bool is_stale = false;
      stage(split, &Split::transfer, [&] { is_stale = read_flags(stages_).lists_are_stale; });
      if (is_stale) stage(split, &Split::lists, [&] { stages_.build_lists(); });
      rebuilds += is_stale;
      stage(split, &Split::forces, [&] { stages_.find_forces(); });
      stage(split, &Split::integration, [&] { stages_.kick(); });
    }
    stages_.sum_energies();
    return read_flags(stages_).sums;
  }

  Atoms atoms() const override {
    return {empty_.side, empty_.temperature, fetched(stages_.positions),
            fetched(stages_.velocities)};
  }
  Vectors<double> forces() const override { return fetched(stages_.forces); }
  const argon::Stages<Real>& stages() const { return stages_; }

 private:
  Vectors<double> fetched(const Vector<Real>* vectors) const {
    return converted<double>(gpu::downloaded(vectors, stages_.count));
  }

  Atoms empty_;
  GpuArrays arrays_;
  argon::Stages<Real> stages_;
};

}  // namespace

Implementation forces_only_implementation(Context& context) {
  return {"forces_only",
          say("Forces only"),
          Role::second,
          40,
          {"force_stage", "move_atoms", "list_stage"},
          [&context](const Atoms& atoms) {
            return course::is_double(context)
                       ? integrate_on_host<double>(
                             context, atoms,
                             std::make_unique<GpuForces<double>>(context.hardware(), atoms))
                       : integrate_on_host<float>(
                             context, atoms,
                             std::make_unique<GpuForces<float>>(context.hardware(), atoms));
          }};
}

Implementation whole_implementation(Context& context) {
  return {"whole",
          say("All on GPU"),
          Role::kernel,
          40,
          {"force_stage", "move_stage", "list_stage"},
          [&context](const Atoms& atoms) -> std::unique_ptr<Simulation> {
            if (course::is_double(context))
              return std::make_unique<WholeSimulation<double>>(context.hardware(), atoms);
            return std::make_unique<WholeSimulation<float>>(context.hardware(), atoms);
          }};
}

course::Work force_work(Context& context, const Effort& effort) {
  const auto atoms = crystal(30, 60);
  WholeSimulation<float> simulation(context.hardware(), atoms);
  const auto& stages = simulation.stages();
  constexpr int repeats = 8;
  // An atom reads its list of 140 entries and its position, and writes its force and energy.
  const double bytes = atoms.count() * 4.0 * (141 + 3 + 4);
  const Variant variant{
      "forces",
      [&] { gpu::poison(stages.energies, stages.count); },
      [&] {
        const auto start = gpu::record_event(nullptr);
        for (int repeat = 0; repeat < repeats; ++repeat) stages.find_forces();
        return gpu::milliseconds_between(start, gpu::record_event(nullptr)) / repeats;
      },
      [&] {
        check_lattice_energy(simulation.advance(0, 1, nullptr).potential / atoms.count(),
                             say("Forces"));
        return true;
      },
      bytes,
      repeats};
  // An atom's list has 140 entries, and each takes 20 operations for the nearest image and its
  // distance. The 86 within the cut-off take 19 more.
  return {atoms.count() * (140.0 * 20 + 86 * 19), bytes, measure(context, {variant}, effort)[0]};
}

}  // namespace warpscope::experiments::md
