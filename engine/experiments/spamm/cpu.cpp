#include <cmath>

#include "engine/base/errors.hpp"
#include "engine/experiments/spamm/openblas.hpp"
#include "engine/measure/sampling.hpp"

namespace warpscope::experiments::spamm {
namespace {

template <class Number>
class CpuMultiplier : public SkippingMultiplier {
 public:
  CpuMultiplier(Context& context, const Operands& operands) {
    const auto& stop = context.stop_token();
    // C is at its largest when τ = 0.
    const double tiles =
        static_cast<double>(operands.a->stored_tiles() + operands.b->stored_tiles()) +
        operands.norms.tiles_of_c(0, stop);
    const double bytes =
        tiles * static_cast<double>(operands.a->shape.tile_area() * sizeof(Number));
    if (const double free = context.hardware().free_bytes(Memory::pageable); bytes > free) {
      throw OutOfMemory(
          say("The non-empty tiles of A, B and C need {needed}, and do not fit in the {free} that "
              "is free. If the entries are scattered, try reordering with --reorder rcm, or a "
              "smaller --tile.",
              {{"needed", bytes, "B"}, {"free", free, "B"}}));
    }
    a_ = matrix::collect<Number>(operands.stored_a(), stop);
    b_ = matrix::collect<Number>(operands.stored_b(), stop);
  }

  void poison() override {
    for (auto& row : c_.rows) std::ranges::fill(row.values, NAN);
  }

  double multiply(double tau, const std::stop_token& stop) override {
    const Stopwatch clock;
    decisions_ = warpscope::spamm::multiply_tiled(a_, b_, tau, c_, stop);
    return clock.milliseconds();
  }

  matrix::RowSource product(const std::stop_token& /*stop*/) override {
    return {c_.shape, [this](int row) { return c_.rows[row].template converted<double>(); }};
  }

  warpscope::spamm::Decisions decisions() override { return decisions_; }
  std::optional<warpscope::spamm::StageTimes> stage_times() const override {
    return decisions_.times;
  }

 private:
  warpscope::spamm::TiledMatrix<Number> a_;
  warpscope::spamm::TiledMatrix<Number> b_;
  warpscope::spamm::TiledMatrix<Number> c_;
  warpscope::spamm::Decisions decisions_;
};

Multipliers cpu_multipliers(Context& context, const Operands& operands, bool with_dense) {
  Multipliers multipliers;
  if (operands.precision == warpscope::spamm::Precision::fp64) {
    multipliers.skipping = std::make_unique<CpuMultiplier<double>>(context, operands);
  } else {
    multipliers.skipping = std::make_unique<CpuMultiplier<float>>(context, operands);
  }
  if (!with_dense) return multipliers;
  try {
    multipliers.dense = make_openblas_multiplier(context, operands);
    multipliers.dense_note = describe_openblas();
  } catch (const Unavailable& why) {
    multipliers.dense_note = dense_was_skipped(why.text());
  }
  return multipliers;
}

}  // namespace

void run_on_cpu(Context& context) {
  if (precision_of(context) > warpscope::spamm::Precision::fp64) {
    throw Unavailable(say("{precision} needs a GPU. The CPU supports fp32 and fp64.",
                          {{"precision", context.word("precision")}}));
  }
  study(context, cpu_multipliers);
}

}  // namespace warpscope::experiments::spamm
