#include "engine/experiments/purification/sp2.hpp"
#include "engine/measure/sampling.hpp"
#include "engine/spamm/cpu_product.hpp"

namespace warpscope::experiments::purification {
namespace {

template <class Number>
class CpuSquarer : public Squarer {
 public:
  CpuSquarer(Context& context, const matrix::RowSource& x)
      : context_(context), x_(matrix::collect<Number>(x, context.stop_token())) {}

  Step square(double tau) override {
    const auto& stop = context_.stop_token();
    // A square is at most about twice as wide as X.
    const auto tiles = std::min<double>(2.0 * static_cast<double>(x_.stored_tiles()),
                                        std::pow(x_.shape.tile_rows(), 2));
    context_.hardware().require(Memory::pageable,
                                tiles * static_cast<double>(x_.shape.tile_area() * sizeof(Number)));
    for (auto& row : square_.rows) std::ranges::fill(row.values, NAN);
    const Stopwatch clock;
    auto decisions = warpscope::spamm::multiply_tiled(x_, x_, tau, square_, stop);
    const double milliseconds = clock.milliseconds();
    const auto sums = add_up(x_.shape, stop, [&](int row) {
      return sums_of_row(row, x_.rows[row], square_.rows[row], x_.shape.tile);
    });
    return {sums, std::move(decisions.a), decisions.kept_products, milliseconds};
  }

  void advance(bool upwards) override {
    if (!upwards) return std::swap(x_, square_);
    parallel_for(std::ssize(x_.rows), context_.stop_token(), [&](int row) {
      x_.rows[row] = matrix::combined(2, x_.rows[row], -1, square_.rows[row]);
    });
  }

  matrix::RowSource x() override { return in_double(x_); }
  matrix::RowSource squared() override { return in_double(square_); }

 private:
  static matrix::RowSource in_double(const warpscope::spamm::TiledMatrix<Number>& tiled) {
    return {tiled.shape,
            [&tiled](int row) { return tiled.rows[row].template converted<double>(); }};
  }

  Context& context_;
  warpscope::spamm::TiledMatrix<Number> x_;
  warpscope::spamm::TiledMatrix<Number> square_;
};

std::unique_ptr<Squarer> cpu_squarer(Context& context, const matrix::RowSource& x,
                                     warpscope::spamm::Precision precision) {
  if (precision == warpscope::spamm::Precision::fp64)
    return std::make_unique<CpuSquarer<double>>(context, x);
  return std::make_unique<CpuSquarer<float>>(context, x);
}

}  // namespace

void run_on_cpu(Context& context) { study(context, cpu_squarer); }

}  // namespace warpscope::experiments::purification
