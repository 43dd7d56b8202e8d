#include <atomic>
#include <cmath>

#include "engine/core/errors.hpp"
#include "engine/core/sampling.hpp"
#include "engine/experiments/norm_map/openblas.hpp"
#include "engine/spamm/parallel.hpp"

namespace warpscope::experiments::norm_map {
namespace {

template <class Number>
class CpuMultiplier : public SkippingMultiplier {
 public:
  CpuMultiplier(Context& context, const Operands& operands) {
    const auto& stop = context.stop_token();
    std::atomic<std::size_t> tiles = operands.a->stored_tiles() + operands.b->stored_tiles();
    operands.norms.count_by_tile(0, stop, [&](int /*row*/, std::span<const int> counts) {
      tiles += counts.size() - std::ranges::count(counts, 0);  // C is at its largest when τ = 0
    });
    context.hardware().require(
        Memory::pageable,
        static_cast<double>(tiles * operands.a->shape.tile_area() * sizeof(Number)));
    a_ = store(operands.stored_a(), stop);
    b_ = store(operands.stored_b(), stop);
  }

  void poison() override {
    for (auto& row : c_.rows) std::ranges::fill(row.values, NAN);
  }

  double multiply(double tau, const std::stop_token& stop) override {
    const Stopwatch clock;
    decisions_ = spamm::multiply_tiled(a_, b_, tau, c_, stop);
    return clock.milliseconds();
  }

  matrix::RowSource product(const std::stop_token& /*stop*/) override {
    return {c_.shape, [this](int row) { return c_.rows[row].template converted<double>(); }};
  }

  spamm::Decisions decisions() override { return decisions_; }
  std::optional<spamm::StageTimes> stage_times() const override { return decisions_.times; }

 private:
  static spamm::TiledMatrix<Number> store(const matrix::RowSource& source,
                                          const std::stop_token& stop) {
    spamm::TiledMatrix<Number> stored(source.shape);
    spamm::parallel_for(std::ssize(stored.rows), stop, [&](int row) {
      stored.rows[row] = source.row(row).template converted<Number>();
    });
    return stored;
  }

  spamm::TiledMatrix<Number> a_;
  spamm::TiledMatrix<Number> b_;
  spamm::TiledMatrix<Number> c_;
  spamm::Decisions decisions_;
};

Multipliers cpu_multipliers(Context& context, const Operands& operands) {
  Multipliers multipliers;
  if (operands.precision == spamm::Precision::fp64) {
    multipliers.skipping = std::make_unique<CpuMultiplier<double>>(context, operands);
  } else {
    multipliers.skipping = std::make_unique<CpuMultiplier<float>>(context, operands);
  }
  try {
    multipliers.dense = make_openblas_multiplier(context, operands);
    multipliers.dense_note = describe_openblas();
  } catch (const Unavailable& why) {
    multipliers.dense_note = dense_was_skipped(why.what());
  }
  return multipliers;
}

}  // namespace

void run_on_cpu(Context& context) {
  if (precision_of(context) > spamm::Precision::fp64) {
    throw Unavailable(say("{precision} needs a GPU. The CPU takes fp32 and fp64.",
                          {{"precision", context.word("precision")}}));
  }
  study(context, cpu_multipliers);
}

}  // namespace warpscope::experiments::norm_map
