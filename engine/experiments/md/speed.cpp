#include "engine/experiments/md/study.hpp"
#include "engine/experiments/shared/book.hpp"

namespace warpscope::experiments::md {
namespace {

struct ShortRun {
  int steps = 0;
  double rate = 0;  // averaged over all steps, since only a few of them rebuild the lists
  int rebuilds = 0;
  Caveats caveats;  // judged from the speeds of its batches
};

// Runs as many steps as fit in `seconds`, and then checks the energy and the forces.
ShortRun run_for(Context& context, const Implementation& implementation, Simulation& simulation,
                 int atoms, double seconds, Split* split = nullptr) {
  constexpr int most_steps = 1000;
  const auto before = simulation.advance(0, 1, nullptr);
  auto after = before;
  const int rebuilds_before = simulation.rebuilds;
  std::vector<double> rates;
  const Stopwatch clock;
  int steps = 0;
  for (int batch = 1; batch > 0;) {
    context.checkpoint();
    const Stopwatch batch_clock;
    after = simulation.advance(batch, 1, split);
    // The first batch is one step, which only finds out how long a step takes.
    if (steps > 0) rates.push_back(batch / batch_clock.seconds());
    steps += batch;
    batch = static_cast<int>(
        std::min({(seconds / clock.seconds() - 1) * steps, 100.0, 1.0 * most_steps - steps}));
  }
  const double rate = 1.0 * atoms * steps / clock.seconds();
  if (rates.empty()) rates.push_back(rate);
  ShortRun short_run{steps, rate, simulation.rebuilds - rebuilds_before,
                     summarise_timed(context, std::move(rates)).caveats};
  check_conserved(before, after, atoms, implementation.name);
  check_forces(simulation, implementation.name, course::is_double(context));
  return short_run;
}

void add_stages(std::vector<Bar>& bars, const Implementation& implementation, const Split& split,
                const ShortRun& run) {
  const bool is_fused = split.integration == 0;
  const auto& functions = implementation.functions;
  const std::initializer_list<std::tuple<Text, Role, double, std::string>> stages{
      {is_fused ? say("Forces with integration") : say("Forces"),
       is_fused ? Role::first : Role::kernel, split.forces, functions.forces},
      {say("Integration"), Role::second, split.integration, functions.integration},
      {say("Transfer"), Role::download, split.transfer, ""},
      {say("Lists"), Role::fourth, split.lists, functions.lists}};
  for (const auto& [stage, role, time, function] : stages) {
    if (time > 0)
      bars.push_back({implementation.name, role,
                      Point{.y = time / run.steps, .function = function, .caveats = run.caveats},
                      stage});
  }
}

Axis rate_axis() { return course::log_axis(say("Speed"), say("atom·steps/s").pattern); }

}  // namespace

void compare_implementations(Context& context, const std::vector<Implementation>& implementations,
                             Simulation& finished, const Samples& its_rate) {
  const auto atoms = finished.atoms();
  std::vector<Bar> stages;
  std::vector<Bar> speeds;
  auto best = its_rate;
  auto best_label = say("Atom·steps a second");
  for (const auto& implementation : implementations) {
    context.progress(0.7 + 0.03 * static_cast<double>(speeds.size()), implementation.name);
    const auto other =
        &implementation == &implementations.back() ? nullptr : implementation.start(atoms);
    auto rate = its_rate;
    if (other) {
      const auto short_run = run_for(context, implementation, *other, atoms.count(), 0.2);
      rate = summarise({short_run.rate}, short_run.caveats);
      const std::vector<Argument> values{{"variant", implementation.name},
                                         {"steps", short_run.steps}};
      context.note(Note::Kind::detail,
                   short_run.rebuilds > 0
                       ? say("\"{variant}\" ran {steps} steps within its time limit.", values)
                       : say("\"{variant}\" ran {steps} steps within its time limit. None of them "
                             "rebuilt the neighbour lists, so its speed leaves out that cost.",
                             values));
    }
    Split split;
    const auto short_run =
        run_for(context, implementation, other ? *other : finished, atoms.count(), 0.1, &split);
    add_stages(stages, implementation, split, short_run);
    speeds.push_back(
        {implementation.name, implementation.role,
         course::with_function(rate.scaled(1e-6).at(0), implementation.functions.forces)});
    context.send(rate.as_metric(implementation.id + "_atom_steps_per_second", implementation.name,
                                "atom·steps/s"));
    // The headline's time for a step is that of the last implementation, so any other is named.
    if (rate.median > best.median) {
      best = rate;
      best_label = say("Atom·steps a second: {variant}", {{"variant", implementation.name}});
    }
  }
  auto metric = best.as_metric("atom_steps_per_second", best_label, "atom·steps/s", 5);
  metric.shown = say("{count} million", {{"count", best.median / 1e6}});
  context.send(metric);
  auto speed = bars_chart("speed", say("Atom·steps a second"), say("Speed"), 0,
                          course::log_axis(say("Speed"), say("million").pattern), speeds);
  if (implementations.size() > 1) {
    speed.caption = say(
        "\"{variant}\" ran the whole simulation. The others made short runs from its final state.",
        {{"variant", implementations.back().name}});
  }
  context.send(speed);
  auto split = bars_chart("split", say("Where a step's time goes"), say("Speed"), 0,
                          course::log_axis(say("Time"), "ms"), stages);
  split.caption =
      implementations.size() > 1
          ? say("Measured in a separate run that synchronises with the GPU after each stage.")
          : say("Measured in a separate, short run, so the stages need not add up to the step's "
                "time above.");
  context.send(split);
}

void sweep_sizes(Context& context, const std::vector<Implementation>& implementations) {
  Chart chart{.id = "sizes",
              .title = say("Speed against size, in short runs from the lattice"),
              .sheet = say("Size"),
              .x = course::log_axis(say("Atoms")),
              .y = rate_axis()};
  for (const auto& implementation : implementations)
    chart.series.push_back({implementation.id, implementation.name, implementation.role});
  if (implementations.size() > 1 && !course::is_double(context)) {
    const auto quoted = [&](const char* id, Text name, Role role, std::vector<Point> points) {
      chart.series.push_back({id, std::move(name), role, Series::Style::dashed_and_dots,
                              Origin::quoted, std::move(points)});
    };
    // The book gives atoms, steps and seconds.
    const auto at = [](double atoms, double steps, double seconds) {
      return Point{atoms, std::round(atoms * steps / seconds)};
    };
    quoted("book-cpu", say("i7-8750H"), Role::baseline, {at(4000, 20000, 62.7)});
    quoted(
        "book-forces", say("RTX 2070, forces only"), Role::second,
        {at(4000, 20000, 6.5), at(32000, 10000, 7.5), at(108000, 4000, 8.7), at(256000, 2000, 10)});
    quoted("book-whole", say("RTX 2070, all on GPU"), Role::kernel,
           {at(4000, 20000, 2.1), at(32000, 10000, 1.9), at(108000, 4000, 2.4),
            at(256000, 2000, 2.6)});
    chart.caption = book::credit();
  }
  context.send(chart);
  for (const int cells : {5, 7, 10, 20, 30, 40}) {
    if (cells > implementations.back().most_cells) return;
    const auto atoms = crystal(cells, context.number("temperature"));
    context.progress(0.8 + 0.005 * cells, say("Timing {atoms} atoms", {{"atoms", atoms.count()}}));
    for (const auto& implementation : implementations) {
      if (cells > implementation.most_cells) continue;
      const auto short_run = run_for(context, implementation, *implementation.start(atoms),
                                     atoms.count(), implementation.id == "cpu" ? 0.1 : 0.04);
      const Point point{.x = 1.0 * atoms.count(),
                        .y = std::round(short_run.rate),
                        .function = implementation.functions.forces,
                        .caveats = short_run.caveats};
      context.send(Points{chart.id, implementation.id, {point}});
    }
  }
}

}  // namespace warpscope::experiments::md
