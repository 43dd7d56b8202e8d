#include "engine/experiments/norm_map/stages.hpp"

#include <cmath>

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

}  // namespace

Stages& prepare_stages(Context& context) {
  auto& stages = context.cache<std::unique_ptr<Stages>>();
  if (auto key = operand_key(context); !stages || stages->key != key) {
    stages.reset();
    auto operands = load_operands(context);
    auto curves = work_curve(operands.norms);
    stages =
        std::make_unique<Stages>(Stages{std::move(key), std::move(operands), std::move(curves)});
  }
  stages->tau = context.has("keep") ? stages->operands.norms.tau_keeping(context.number("keep"))
                                    : context.number("tau");
  return *stages;
}

const Stages& last_stages(Context& context) {
  const auto& stages = context.cache<std::unique_ptr<Stages>>();
  return stages ? *stages : prepare_stages(context);
}

}  // namespace warpscope::experiments::norm_map
