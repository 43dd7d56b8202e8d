#include "engine/base/errors.hpp"
#include "engine/experiments/purification/charts.hpp"
#include "engine/experiments/purification/explore.hpp"
#include "engine/matrix/files/writing.hpp"
#include "engine/matrix/parameters.hpp"
#include "engine/matrix/storage.hpp"
#include "engine/measure/sampling.hpp"

namespace warpscope::experiments::purification {
namespace {

Findings& prepare_findings(Context& context) {
  auto& findings = context.cache<Findings>();
  if (auto key = context.values_of({"a", "overlap", "table", "n", "gap", "tile"});
      findings.key != key) {
    findings = {};
    findings.hamiltonian = load_hamiltonian(context);
    findings.key = std::move(key);
  }
  if (auto key = context.values_of({"occupied", "precision"}); findings.accuracy_key != key) {
    findings.accuracy = {};
    findings.accuracy_key = std::move(key);
  }
  findings.purified = {};
  findings.tau = context.number("tau");
  return findings;
}

int count_occupied(Context& context, int size) {
  const int occupied =
      context.has("occupied") ? context.integer("occupied") : std::max(1, size / 2);
  const std::vector<Argument> counts{{"occupied", occupied}, {"size", size}};
  if (occupied > size)
    throw BadInput(
        say("--occupied is {occupied}, but the Hamiltonian has only {size} orbitals.", counts));
  if (context.has("a") && !context.has("occupied")) {
    context.note(
        Note::Kind::warning,
        say("The number of occupied orbitals was not given, so half of the {size} are filled.",
            counts));
  }
  return occupied;
}

// Without a result, the metrics are sent with no values, as placeholders.
void send_metrics(Context& context, const Problem& problem, const Purified* result) {
  Metric energy{.id = "band_energy", .label = say("Band energy, Tr(PH)"), .headline = 1};
  Metric iterations{.id = "iterations", .label = say("Iterations"), .headline = 2};
  Metric error{
      .id = "idempotency_error", .label = say("‖P² − P‖"), .lower_is_better = true, .headline = 3};
  Metric kept{
      .id = "kept_products", .label = say("Tile products in the last square"), .headline = 4};
  if (result) {
    const auto& steps = result->steps;
    const double all = std::pow(problem.h.shape.tile_rows(), 3);
    const auto last_kept = static_cast<double>(steps.back().kept_products);
    energy.shown = energy_text(energy.value.emplace(band_energy(result->density, problem.h)));
    iterations.value = steps.size() - 1;
    error.value = steps.back().sums.idempotency;
    kept.value = last_kept;
    kept.shown = say("{kept} of {total}", {{"kept", last_kept}, {"total", all}});
    context.send(headline(
        say("SP2 converges in {count} iterations to ‖P² − P‖ = {error}, the best that τ and "
            "{precision} allow. The last squaring does {share} of a dense product's work.",
            {{"precision", matrix::name_of(problem.precision)},
             {"error", steps.back().sums.idempotency},
             {"count", steps.size() - 1},
             {"share", 100 * last_kept / all, "%"}})));
  }
  for (auto* metric : {&energy, &iterations, &error, &kept}) context.send(std::move(*metric));
  if (!result) return;
  context.send(Metric{"trace", say("Trace of P"), result->steps.back().sums.trace});
  context.send(Metric{.id = "commutator_error",
                      .label = say("‖PH − HP‖, relative"),
                      .value = result->commutator_error,
                      .lower_is_better = true,
                      .origin = Origin::estimated});
  std::vector<double> times;
  times.reserve(result->steps.size());
  for (const auto& step : result->steps) times.push_back(step.milliseconds);
  context.send(summarise(times).as_metric("square_ms", say("One square by SpAMM"), "ms"));
}

void require_convergence(const Purified& result, const Problem& problem) {
  const std::vector<Argument> values{
      {"count", result.steps.size()}, {"occupied", problem.occupied}, {"tau", problem.tau}};
  if (result.ending == Purified::Ending::too_coarse) {
    throw Failure(say(
        "SP2 cannot converge: τ = {tau} skips too much for this Hamiltonian and its gap. Lower τ.",
        values));
  }
  if (result.ending == Purified::Ending::no_gap) {
    throw Failure(
        say("SP2 cannot converge in {count} iterations: there seems to be no gap above {occupied} "
            "occupied orbitals, or τ = {tau} is too large for the gap.",
            values));
  }
}

}  // namespace

void study(Context& context, SquarerFactory make_squarer) {
  auto& findings = prepare_findings(context);
  const auto& hamiltonian = findings.hamiltonian;
  const Problem problem{hamiltonian.h, count_occupied(context, hamiltonian.size()), findings.tau,
                        matrix::precision_named(context.word("precision"))};
  const bool as_double = problem.precision == warpscope::spamm::Precision::fp64;
  if (context.has("save-density"))
    matrix::require_writable(context.word("save-density"), problem.h.shape, as_double);
  for (const auto& remark : hamiltonian.remarks) context.send(remark);
  send_hamiltonian_map(context, problem.h);
  send_metrics(context, problem, nullptr);

  const bool explores = context.is_on("explore");
  findings.purified = purify(context, make_squarer, problem, [&](const std::vector<Step>& steps) {
    const auto count = static_cast<double>(steps.size());
    context.progress(0.2 + 0.4 * count / (count + 10), say("Squaring"));
    send_iteration(context, steps, steps.size() - 1, problem.tau);
    if (steps.size() == 1 && explores && hamiltonian.size() <= largest_diagonalised)
      send_accuracy(context, findings.accuracy, problem.tau);
    if (steps.size() == 1 && explores && !context.has("a"))
      context.send(growth_chart({}, problem.h.shape.tile));
    context.linger(std::chrono::milliseconds(steps.size() < 30 ? 70 : 20));
  });
  require_convergence(findings.purified, problem);
  context.set_verified();
  send_metrics(context, problem, &findings.purified);
  context.draw_view();

  if (context.has("save-density")) {
    const auto density =
        in_given_basis(hamiltonian, findings.purified.density, context.stop_token());
    matrix::write_parameter(context, "save-density", matrix::entries_of(density), as_double);
  }
  if (explores) explore_accuracy(context, make_squarer, problem, findings);
  if (explores && !context.has("a")) explore_growth(context, make_squarer, problem);
}

}  // namespace warpscope::experiments::purification
