#include "engine/experiments/purification/explore.hpp"

#include "engine/base/errors.hpp"
#include "engine/experiments/purification/charts.hpp"
#include "engine/matrix/generators.hpp"
#include "engine/measure/sampling.hpp"

namespace warpscope::experiments::purification {
namespace {

Deviations deviations_of(const matrix::Matrix& density, const Problem& problem,
                         const Exact& exact) {
  double distance = 0;
  for (std::size_t row = 0; row < density.rows.size(); ++row) {
    distance = std::hypot(
        distance, warpscope::spamm::frobenius_norm(
                      matrix::combined(1, density.rows[row], -1, exact.density.rows[row]).values));
  }
  return {distance / std::sqrt(problem.occupied),
          std::abs(band_energy(density, problem.h) - exact.energy)};
}

void send_exact_metrics(Context& context, const Exact& exact) {
  context.send(Metric{.id = "exact_energy",
                      .label = say("By diagonalising"),
                      .value = exact.energy,
                      .shown = energy_text(exact.energy)});
  context.send(Metric{"gap", say("Gap above the occupied states"), exact.gap});
  if (!exact.is_unique) {
    context.note(Note::Kind::warning, say("There is no gap above the occupied states, so the "
                                          "density matrix is not unique, although its energy is."));
  }
}

void insert_by_x(std::vector<Point>& points, const Point& point) {
  points.insert(std::ranges::lower_bound(points, point.x, {}, &Point::x), point);
}

}  // namespace

std::optional<Deviations> compare_with_exact(Context& context, const Problem& problem,
                                             Findings& findings) {
  if (auto key = context.values_of({"occupied"}); !findings.exact || findings.exact_key != key) {
    findings.exact.reset();
    try {
      findings.exact = diagonalise(context, problem.h, problem.occupied);
      findings.exact_key = std::move(key);
    } catch (const Unavailable& why) {
      context.note(Note::Kind::detail, say("The result was not compared with diagonalising. {why}",
                                           {{"why", why.text()}}));
      return std::nullopt;
    }
  }
  send_exact_metrics(context, *findings.exact);
  return deviations_of(findings.purified.density, problem, *findings.exact);
}

void explore_accuracy(Context& context, SquarerFactory make_squarer, const Problem& problem,
                      const Exact& exact, Accuracy& accuracy) {
  constexpr double seconds = 4;
  const Stopwatch clock;
  // Widely spaced values come first. Later runs add those that this one has no time for.
  for (const double tau : {1e-4, 1e-6, 1e-3, 1e-5, 1e-8, 1e-7, 1e-2, 1e-9}) {
    if (clock.seconds() > seconds) break;
    if (std::ranges::count(accuracy.taus_tried, tau) > 0) continue;
    context.progress(0.65 + 0.2 * clock.seconds() / seconds, say("Trying other thresholds"));
    const auto other =
        purify(context, make_squarer, {problem.h, problem.occupied, tau, problem.precision});
    accuracy.taus_tried.push_back(tau);
    if (other.ending != Purified::Ending::floor) continue;
    const auto deviations = deviations_of(other.density, problem, exact);
    insert_by_x(accuracy.of_density, {tau, deviations.density});
    insert_by_x(accuracy.of_energy, {tau, deviations.energy});
    send_accuracy(context, accuracy, problem.tau);
  }
}

void explore_growth(Context& context, SquarerFactory make_squarer, const Problem& problem) {
  const int tile = problem.h.shape.tile;
  std::vector<Point> kept;
  const Stopwatch clock;
  for (int n = 512; n <= 8192 && clock.seconds() < 2; n *= 2) {
    context.progress(0.9, say("Trying a chain of {n} sites", {{"n", n}}));
    const auto chain = matrix::gapped_chain(n, context.number("gap"), tile);
    try {
      const auto other =
          purify(context, make_squarer, {chain, n / 2, problem.tau, problem.precision});
      if (other.ending != Purified::Ending::floor) return;
      kept.push_back({1.0 * n, static_cast<double>(other.steps.back().kept_products)});
    } catch (const OutOfMemory&) {
      return;
    }
    context.send(growth_chart(kept, tile));
  }
}

}  // namespace warpscope::experiments::purification
