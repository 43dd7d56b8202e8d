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

void send_deviations(Context& context, const Deviations& deviations, std::optional<Origin> origin) {
  context.send(Metric{.id = "energy_error",
                      .label = say("Error of the energy"),
                      .value = deviations.energy,
                      .lower_is_better = true,
                      .origin = origin});
  context.send(Metric{.id = "density_error",
                      .label = say("Relative error of the density"),
                      .value = deviations.density,
                      .lower_is_better = true,
                      .origin = origin});
}

void conclude(Context& context, const Answer& answer, const Problem& problem,
              const Purified& result) {
  const auto& last = result.steps.back();
  if (answer.is_right()) {
    context.set_verified();
    return context.send(headline(say(
        "SP2 converges in {count} iterations to ‖P² − P‖ = {error}, the best that τ and "
        "{precision} allow. The last squaring does {share} of a dense product's work.",
        {{"precision", matrix::name_of(problem.precision)},
         {"error", last.sums.idempotency},
         {"count", result.steps.size() - 1},
         {"share",
          100 * static_cast<double>(last.kept_products) / std::pow(problem.h.shape.tile_rows(), 3),
          "%"}})));
  }
  const std::vector<Argument> values{{"energy", answer.found.energy},
                                     {"density", answer.found.density},
                                     {"allowed_energy", answer.allowed.energy},
                                     {"allowed_density", answer.allowed.density},
                                     {"remedy", remedy_for(answer, problem)}};
  context.send(headline(
      say("SP2 converges, but not to the right answer: the energy is off by about {energy}, and P "
          "has a relative error of about {density}. {remedy}",
          values)));
  context.doubt_answer(
      say("To be verified, the energy must be right to within {allowed_energy}, and P to within a "
          "relative error of {allowed_density}. This answer is not. {remedy}",
          values));
}

// Diagonalising, where it is done, replaces the estimates.
void judge_answer(Context& context, const Problem& problem, Findings& findings) {
  context.progress(0.6, say("Checking the answer"));
  auto answer = check_answer(problem, findings.purified, context.stop_token());
  send_deviations(context, answer.found, Origin::estimated);
  const auto exact =
      context.is_on("explore") ? compare_with_exact(context, problem, findings) : std::nullopt;
  if (exact && findings.exact) {
    send_deviations(context, *exact, std::nullopt);
    answer.found = *exact;
    if (!findings.exact->is_unique) answer.allowed.density = 2;  // any projector is that near
  }
  conclude(context, answer, problem, findings.purified);
}

void require_convergence(const Purified& result, const Problem& problem) {
  if (result.ending == Purified::Ending::floor) return;
  const bool is_fp32 = problem.precision == warpscope::spamm::Precision::fp32;
  // Below this, it is rounding that sets the error.
  const bool skips_much = problem.tau > (is_fp32 ? 1e-7 : 1e-16);
  const std::vector<Argument> values{
      {"occupied", problem.occupied},
      {"tau", problem.tau},
      {"precision", matrix::name_of(problem.precision)},
      {"remedy", !is_fp32     ? say("Lower τ.")
                 : skips_much ? say("Lower τ, and if that is not enough, use fp64.")
                              : say("Try fp64.")}};
  if (result.ending == Purified::Ending::too_coarse && (is_fp32 || skips_much)) {
    throw Failure(
        say("SP2 cannot converge: τ = {tau} and {precision} are too coarse for this Hamiltonian "
            "and its gap. {remedy}",
            values));
  }
  throw Failure(
      say("SP2 cannot converge: there seems to be no gap above {occupied} occupied orbitals, or "
          "one too small for τ = {tau}, {precision} and the width of the spectrum. Check "
          "--occupied first.",
          values));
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
  send_metrics(context, problem, &findings.purified);
  context.draw_view();
  judge_answer(context, problem, findings);

  if (context.has("save-density")) {
    const auto density =
        in_given_basis(hamiltonian, findings.purified.density, context.stop_token());
    matrix::write_parameter(context, "save-density", matrix::entries_of(density), as_double);
  }
  if (explores && findings.exact)
    explore_accuracy(context, make_squarer, problem, *findings.exact, findings.accuracy);
  if (explores && !context.has("a")) explore_growth(context, make_squarer, problem);
}

}  // namespace warpscope::experiments::purification
