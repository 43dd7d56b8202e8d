#include "engine/experiments/spamm/openblas.hpp"

#include <cstring>

#include "engine/base/errors.hpp"
#include "engine/matrix/dense_rows.hpp"
#include "engine/matrix/openblas.hpp"
#include "engine/measure/sampling.hpp"

namespace warpscope::experiments::spamm {
namespace {

using matrix::openblas;

class OpenBlasMultiplier : public Multiplier {
 public:
  OpenBlasMultiplier(Context& context, const Operands& operands)
      : a_(context.hardware(), operands.stored_a(), operands.precision, context.stop_token()),
        b_(context.hardware(), operands.stored_b(), operands.precision, context.stop_token()),
        c_(context.hardware(), operands.shape_of_c(), operands.precision),
        is_double_(operands.precision == warpscope::spamm::Precision::fp64) {}

  void poison() override { std::memset(c_.line(0), 0xff, c_.bytes()); }

  // A long product goes in bands of rows, so that it can be stopped.
  double multiply(double /*tau*/, const std::stop_token& stop) override {
    const int m = a_.shape().rows;
    const int k = a_.shape().columns;
    const int n = b_.shape().columns;
    const double band_rows = 5e9 * openblas().threads() / n / k;
    const int band = static_cast<int>(std::min<double>(std::max(band_rows, 512.0), m));
    const Stopwatch clock;
    for (int row = 0; row < m; row += band) {
      if (stop.stop_requested()) throw Cancelled();
      const auto call = [&]<class Number>(auto gemm, Number one) {
        gemm(CblasRowMajor, CblasNoTrans, CblasNoTrans, std::min(band, m - row), n, k, one,
             a_.line<Number>(row), a_.leading(), b_.line<Number>(0), b_.leading(), 0,
             c_.line<Number>(row), c_.leading());
      };
      is_double_ ? call(openblas().dgemm, 1.0) : call(openblas().sgemm, 1.0F);
    }
    return clock.milliseconds();
  }

  matrix::RowSource product(const std::stop_token& /*stop*/) override { return c_.rows(); }

 private:
  matrix::DenseRows a_;
  matrix::DenseRows b_;
  matrix::DenseRows c_;
  bool is_double_;
};

}  // namespace

std::unique_ptr<Multiplier> make_openblas_multiplier(Context& context, const Operands& operands) {
  const auto& a = operands.a->shape;
  const auto& b = operands.b->shape;
  constexpr double most_multiplications_per_thread = 3e11;  // about ten seconds
  if (1.0 * a.rows * a.columns * b.columns >
      most_multiplications_per_thread * openblas().threads()) {
    throw Unavailable(say("It would take too long on this CPU."));
  }
  const auto bytes = matrix::dense_bytes(a, operands.precision) +
                     matrix::dense_bytes(b, operands.precision) +
                     matrix::dense_bytes(operands.shape_of_c(), operands.precision);
  if (static_cast<double>(bytes) > context.hardware().free_bytes(Memory::pageable) / 2) {
    throw Unavailable(say("It needs {size}, and would not fit in memory.", {{"size", bytes, "B"}}));
  }
  return std::make_unique<OpenBlasMultiplier>(context, operands);
}

Text describe_openblas() {
  return say("The dense product is OpenBLAS, with its {kernel} kernel on {threads} threads.",
             {{"kernel", openblas().kernel_name()}, {"threads", openblas().threads()}});
}

}  // namespace warpscope::experiments::spamm
