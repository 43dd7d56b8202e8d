#include <cmath>

#include "engine/core/errors.hpp"
#include "engine/core/sampling.hpp"
#include "engine/experiments/norm_map/charts.hpp"
#include "engine/experiments/norm_map/figures.hpp"
#include "engine/matrix/verification.hpp"

namespace warpscope::experiments::norm_map {
namespace {

Curves work_curve(const matrix::NormMaps& norms) {
  constexpr int steps = 60;
  const auto [smallest, largest] = norms.product_range();
  if (largest == 0) return {};
  // Far below the largest product, skipping costs less than rounding does.
  const double low = std::max(smallest, 1e-10 * largest) / 1.02;
  const double high = 1.02 * largest;
  Curves curves;
  for (int step = 0; step <= steps; ++step) {
    const double tau = low * std::pow(high / low, 1.0 * step / steps);
    curves.taus.push_back(tau);
    curves.work.push_back(
        {tau, 100 * static_cast<double>(norms.count_kept(tau)) / norms.total_products()});
  }
  return curves;
}

Stages& prepare_stages(Context& context) {
  auto& stages = cached_stages(context);
  auto key = operand_key(context);
  if (stages && stages->key == key) return *stages;
  stages.reset();
  auto operands = load_operands(context);
  auto curves = work_curve(operands.norms);
  stages = std::make_unique<Stages>(Stages{std::move(key), std::move(operands), std::move(curves)});
  return *stages;
}

const matrix::Reference& prepare_reference(Context& context, Stages& stages) {
  if (stages.reference) return *stages.reference;
  context.progress(0.15, say("Forming the float64 reference"));
  const auto& [a, b] = std::tie(*stages.operands.a, *stages.operands.b);
  const auto& stop = context.stop_token();
  const auto bounds = stages.operands.norms.skipped_bounds(stages.curves.taus, stop);
  const double free_bytes = context.hardware().free_bytes(Memory::pageable);
  const auto& reference =
      stages.reference.emplace(a, b, matrix::Reference::is_too_costly(a, b, free_bytes), stop);
  for (std::size_t step = 0; step < bounds.size(); ++step) {
    if (bounds[step] == 0) continue;
    stages.curves.bound.push_back({stages.curves.taus[step], reference.relative(bounds[step])});
  }
  return reference;
}

// Past the precision's largest number, no device can be right.
void refuse_overflow(const Operands& operands, const std::stop_token& stop) {
  const std::array everything{HUGE_VAL};
  const double largest = matrix::rounding_of(operands.precision).largest_sum;
  if (operands.norms.skipped_bounds(everything, stop).front() <= largest) return;
  throw BadInput(
      say("The product overflows this precision, whose largest number is {largest}. Scale "
          "the matrices down.",
          {{"largest", largest}}));
}

bool is_product_of(const Operands& operands, const matrix::NormMaps& norms, double tau,
                   const matrix::RowSource& c, const std::stop_token& stop) {
  const bool right = matrix::is_spamm_product(operands.stored_a(), operands.stored_b(), norms, tau,
                                              c, matrix::rounding_of(operands.precision), stop);
  if (!right) refuse_overflow(operands, stop);
  return right;
}

// Checking the result also fills in the outcome's count and error.
Variant skipping_variant(Context& context, Stages& stages, const matrix::Reference& reference,
                         double tau, Outcome& outcome) {
  auto& multiplier = *stages.multipliers.skipping;
  const auto& stop = context.stop_token();
  const auto is_right = [&, tau] {
    auto [found_a, found_b, kept] = multiplier.decisions();
    // A product on the threshold may fall either way, so C is held to the device's own norms.
    const matrix::NormMaps found{std::move(found_a), std::move(found_b)};
    const auto& operands = stages.operands;
    const auto c = multiplier.product(stop);
    if (!matrix::norms_agree(found.a, operands.norms.a) ||
        !matrix::norms_agree(found.b, operands.norms.b) || kept != found.count_kept(tau) ||
        !is_product_of(operands, found, tau, c, stop)) {
      return false;
    }
    outcome.kept_products = kept;
    outcome.error = reference.relative(reference.distance_to(c, stop));
    return true;
  };
  return {"SpAMM", [&] { multiplier.poison(); },
          [&, tau] { return multiplier.multiply(tau, stop); }, is_right};
}

Variant dense_variant(Context& context, Stages& stages) {
  auto& multiplier = *stages.multipliers.dense;
  const auto& stop = context.stop_token();
  return {"dense", [&] { multiplier.poison(); }, [&] { return multiplier.multiply(0, stop); },
          [&] {
            return is_product_of(stages.operands, stages.operands.norms, -1,
                                 multiplier.product(stop), stop);
          }};
}

// Real, checked products at other thresholds, spread out first and filled in later, for as long as
// the time allows. The next run on these operands goes on from there.
void extend_error_curve(Context& context, Stages& stages, const matrix::Reference& reference,
                        double milliseconds_per_product) {
  constexpr double seconds_allowed = 1.5;
  auto& [taus, work, bound, error] = stages.curves;
  const Stopwatch clock;
  for (const std::size_t step : {28, 12, 44, 4, 20, 36, 52, 0, 60, 8, 16, 24, 32, 40, 48, 56}) {
    if (step >= taus.size() || clock.seconds() > seconds_allowed) return;
    const auto place = std::ranges::lower_bound(error, taus[step], {}, &Point::x);
    const double products = work[step].y / 100 * stages.operands.norms.total_products();
    if ((place != error.end() && place->x == taus[step]) ||
        products * milliseconds_per_product > 2e3 * seconds_allowed)
      continue;
    context.progress(0.7 + 0.3 * clock.seconds() / seconds_allowed, say("Trying other thresholds"));
    Outcome outcome;
    verify(context, skipping_variant(context, stages, reference, taus[step], outcome));
    error.insert(place, {taus[step], outcome.error.value_or(0)});
    context.send(error_chart(stages));
  }
}

}  // namespace

void study(Context& context, MultiplierFactory make_multipliers) {
  auto& stages = prepare_stages(context);
  const auto& norms = stages.operands.norms;
  const auto& stop = context.stop_token();
  const double tau =
      context.has("keep") ? norms.tau_keeping(context.number("keep")) : context.number("tau");
  stages.tau = tau;
  for (auto& map : map_charts(norms, tau, stop)) context.send(std::move(map));
  context.draw_view();

  Outcome outcome{.kept_products = norms.count_kept(tau)};
  const auto show_what_is_known = [&] {
    if (stages.reference && !outcome.bound) {
      outcome.bound = stages.reference->relative(norms.skipped_bounds({&tau, 1}, stop).front());
    }
    context.send(error_chart(stages));
    context.send(work_chart(stages));
    send_figures(context, stages, outcome);
  };
  show_what_is_known();
  if (context.is_preview()) return;

  const auto& reference = prepare_reference(context, stages);
  show_what_is_known();
  context.progress(0.25, say("Storing the matrices"));
  if (!stages.multipliers.skipping) stages.multipliers = make_multipliers(context, stages.operands);
  context.note(stages.multipliers.dense ? Note::Kind::detail : Note::Kind::warning,
               stages.multipliers.dense_note);

  std::vector variants{skipping_variant(context, stages, reference, tau, outcome)};
  if (stages.multipliers.dense) variants.push_back(dense_variant(context, stages));
  const auto times = measure(context, variants,
                             {.seconds = 1,
                              .progress_from = 0.3,
                              .progress_to = 0.7,
                              .stage = say("Checking and timing")});
  outcome.time = times.front();
  if (stages.multipliers.dense) outcome.dense_time = times.back();
  send_figures(context, stages, outcome);
  // The norms cost about as much as one product for each tile of C.
  const auto c = stages.operands.shape_of_c();
  const double work_done =
      static_cast<double>(outcome.kept_products) + 1.0 * c.tile_rows() * c.tile_columns();
  extend_error_curve(context, stages, reference, times.front().median / work_done);
}

}  // namespace warpscope::experiments::norm_map
