#include "engine/experiments/md/live.hpp"

#include <complex>
#include <numbers>

#include "engine/base/numbers.hpp"

namespace warpscope::experiments::md {
namespace {

constexpr double shell_width = 0.1;
constexpr int shell_count = 120;  // less than half of the smallest box

double picoseconds(int step) { return step * argon::step_femtoseconds / 1e3; }

// How well the atoms still lie in the lattice's planes: 1 if perfectly, and near 0 in a liquid.
double order_of(const Atoms& atoms) {
  std::complex<double> sum;
  for (const auto& [x, y, z] : atoms.positions)
    sum += std::polar(1.0, 2 * std::numbers::pi * (x + y + z) / lattice_constant);
  return std::abs(sum) / atoms.count();
}

}  // namespace

Live::Live(Context& context, const Atoms& start, int steps)
    : context_(context), atoms_(start.count()) {
  constexpr auto line = Series::Style::line;
  const Axis time{.label = say("Time"), .unit = "ps", .from = 0, .to = picoseconds(2 * steps)};
  const std::map<std::string, std::vector<Mark>> marks{
      {"phases", {{.x = picoseconds(steps), .label = say("Thermostat off")}}}};
  show_slab(start);
  context.send(Chart{.id = "radial",
                     .title = say("Radial distribution"),
                     .sheet = say("Live"),
                     .x = {.label = say("Distance"), .unit = "Å", .from = 0},
                     .y = {.label = say("g(r)"), .from = 0},
                     .series = {{"g", say("g(r)"), Role::first, line}}});
  context.send(
      Chart{.id = "energy",
            .title = say("Energy per atom"),
            .sheet = say("Live"),
            .row = 1,
            .x = time,
            .y = {say("Energy"), "eV"},
            .series = {{"kinetic", say("Kinetic"), Role::second, line},
                       {"total", say("Total"), Role::first, line},
                       {"potential", say("Potential"), Role::third, Series::Style::dashed}},
            .marks = marks});
  context.send(Chart{
      .id = "temperature",
      .title = say("Temperature"),
      .sheet = say("Live"),
      .row = 1,
      .x = time,
      .y = {.label = say("Temperature"), .unit = "K", .from = 0, .to = 1.1 * start.temperature},
      .series = {{"temperature", say("Temperature"), Role::second, line}},
      .marks = marks});
}

void Live::show_energies(int step, const Energies& energies) const {
  const auto add = [&](const char* chart, const char* series, double value) {
    context_.send(Points{chart, series, {{picoseconds(step), round_to_digits(value, 8)}}});
  };
  add("energy", "kinetic", energies.kinetic / atoms_);
  add("energy", "potential", energies.potential / atoms_);
  add("energy", "total", (energies.kinetic + energies.potential) / atoms_);
  add("temperature", "temperature", temperature_of(energies.kinetic, atoms_));
}

void Live::show_atoms(const Atoms& atoms, bool fresh) {
  if (fresh) {
    shells_.assign(shell_count, 0);
    centres_ = 0;
  }
  order_ = order_of(atoms);
  show_slab(atoms);
  show_distribution(atoms);
  context_.linger(std::chrono::milliseconds(context_.gpus().empty() ? 0 : 40));
}

void Live::show_slab(const Atoms& atoms) const {
  // The box is shifted, so that no plane of the lattice lies on its wall.
  const auto inside = [&](double along) {
    along += lattice_constant / 4;
    return static_cast<float>(along - atoms.side * std::floor(along / atoms.side));
  };
  constexpr double metres_per_second = 1e5 / 10.18051;
  Cloud cloud{.diameter = 0.6 * argon::sigma};
  for (int atom = 0; atom < atoms.count(); ++atom) {
    const auto& [x, y, z] = atoms.positions[atom];
    if (inside(z) >= lattice_constant) continue;
    cloud.x.push_back(inside(x));
    cloud.y.push_back(inside(y));
    cloud.values.push_back(static_cast<float>(
        std::round(metres_per_second * std::sqrt(atoms.velocities[atom].squared()))));
  }
  const double fast =
      3.5 * metres_per_second * std::sqrt(argon::boltzmann * atoms.temperature / argon::mass);
  context_.send(Chart{.id = "atoms",
                      .title = say("A slice one cell thick, coloured by speed"),
                      .sheet = say("Live"),
                      .x = {.label = say("x"), .unit = "Å", .from = 0, .to = atoms.side},
                      .y = {.label = say("y"), .unit = "Å", .from = 0, .to = atoms.side},
                      .colour = {.label = say("Speed"), .unit = "m/s", .from = 0, .to = fast},
                      .cloud = std::move(cloud)});
}

// Counts distances from a sample of the atoms. Each frame takes a different sample.
void Live::show_distribution(const Atoms& atoms) {
  const argon::Box<double> box{atoms.side};
  const int centres = std::clamp(1'000'000 / atoms_, 4, 500);
  for (int sample = 0; sample < centres; ++sample) {
    const auto& centre =
        atoms.positions[static_cast<std::size_t>(++centres_ * 7919) % atoms.positions.size()];
    for (const auto& other : atoms.positions) {
      const double squared = box.shortest(other - centre).squared();
      constexpr double reach = shell_count * shell_width;
      if (squared > 0 && squared < 0.9999 * reach * reach)
        ++shells_[static_cast<std::size_t>(std::sqrt(squared) / shell_width)];
    }
  }
  Points curve{"radial", "g", {}, true};
  for (int shell = 0; shell < shell_count; ++shell) {
    const double volume = 4 * std::numbers::pi / 3 * (std::pow(shell + 1, 3) - std::pow(shell, 3)) *
                          std::pow(shell_width / atoms.side, 3);
    curve.points.push_back({round_to_digits((shell + 0.5) * shell_width, 4),
                            round_to_digits(shells_[shell] / (centres_ * atoms_ * volume), 4)});
  }
  context_.send(curve);
}

}  // namespace warpscope::experiments::md
