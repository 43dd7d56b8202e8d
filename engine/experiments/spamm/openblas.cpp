#include "engine/experiments/spamm/openblas.hpp"

#include <cstring>

#include "engine/base/errors.hpp"
#include "engine/matrix/dense_rows.hpp"
#include "engine/matrix/openblas.hpp"
#include "engine/measure/sampling.hpp"

namespace warpscope::experiments::spamm {
namespace {

using matrix::openblas;

// Keeps OpenBLAS's own threads out of its calls. Built with OpenMP, it has none of its own.
class WithoutOpenBlasThreads {
 public:
  WithoutOpenBlasThreads() {
    if (has_own_threads_) openblas().set_threads(1);
  }
  ~WithoutOpenBlasThreads() {
    if (has_own_threads_) openblas().set_threads(before_);
  }
  WithoutOpenBlasThreads(const WithoutOpenBlasThreads&) = delete;
  WithoutOpenBlasThreads& operator=(const WithoutOpenBlasThreads&) = delete;

 private:
  bool has_own_threads_ = openblas().threading() == OPENBLAS_THREAD;
  int before_ = openblas().threads();
};

struct BlockOfC {
  int height = 0;
  int width = 0;
};

// Each thread gets as many blocks, which are short enough to stop between. Every block packs its
// own rows of A and columns of B, which costs least when it is square.
BlockOfC block_for(int m, int n, int k) {
  const double threads = warpscope::spamm::thread_count();
  const double multiplications = 1.0 * m * n * k;
  const int blocks = static_cast<int>(std::min(
      threads * std::ceil(multiplications / threads / 1e10), std::ceil(multiplications / 2e6)));
  const auto piece = [](int side, int pieces) { return ((side - 1) / pieces / 16 + 1) * 16; };
  BlockOfC best{piece(m, blocks), piece(n, 1)};
  for (int across = 2; across <= blocks; ++across) {
    const BlockOfC block{piece(m, std::max(1, blocks / across)), piece(n, across)};
    if (blocks % across == 0 && block.height + block.width < best.height + best.width) best = block;
  }
  return best;
}

// SpAMM's threads call OpenBLAS on blocks of C. OpenBLAS's own threads would keep subnormals, and
// wait for each other in another way, so the two products would not be timed on equal terms.
class OpenBlasMultiplier : public Multiplier {
 public:
  OpenBlasMultiplier(Context& context, const Operands& operands)
      : operands_(operands),
        a_(context.hardware(), operands.stored_a(), operands.precision, context.stop_token()),
        b_(context.hardware(), operands.stored_b(), operands.precision, context.stop_token()),
        c_(context.hardware(), operands.shape_of_c(), operands.precision),
        block_(block_for(c_.shape().rows, c_.shape().columns, a_.shape().columns)) {}

  void poison() override { std::memset(c_.line(0), 0xff, c_.bytes()); }

  double multiply(double /*tau*/, const std::stop_token& stop) override {
    const int m = a_.shape().rows;
    const int k = a_.shape().columns;
    const int n = b_.shape().columns;
    const int across = (n - 1) / block_.width + 1;
    const std::int64_t down = (m - 1) / block_.height + 1;
    const WithoutOpenBlasThreads alone;
    const Stopwatch clock;
    parallel_for(down * across, stop, [&](int block) {
      const int row = block / across * block_.height;
      const int column = block % across * block_.width;
      const auto call = [&]<class Number>(auto gemm, Number one) {
        gemm(CblasRowMajor, CblasNoTrans, CblasNoTrans, std::min(block_.height, m - row),
             std::min(block_.width, n - column), k, one, a_.line<Number>(row), a_.leading(),
             b_.line<Number>(0) + column, b_.leading(), 0, c_.line<Number>(row) + column,
             c_.leading());
      };
      const warpscope::spamm::SubnormalScope scope(operands_.subnormals);
      operands_.precision == warpscope::spamm::Precision::fp64 ? call(openblas().dgemm, 1.0)
                                                               : call(openblas().sgemm, 1.0F);
    });
    return clock.milliseconds();
  }

  matrix::RowSource product(const std::stop_token& /*stop*/) override { return c_.rows(); }

 private:
  const Operands& operands_;
  matrix::DenseRows a_;
  matrix::DenseRows b_;
  matrix::DenseRows c_;
  BlockOfC block_;
};

}  // namespace

std::unique_ptr<Multiplier> make_openblas_multiplier(Context& context, const Operands& operands) {
  openblas();  // so that a missing library is found out here
  const auto& a = operands.a->shape;
  const auto& b = operands.b->shape;
  constexpr double most_multiplications_per_thread = 3e11;  // about ten seconds
  if (1.0 * a.rows * a.columns * b.columns >
      most_multiplications_per_thread * warpscope::spamm::thread_count()) {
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
             {{"kernel", openblas().kernel_name()}, {"threads", warpscope::spamm::thread_count()}});
}

}  // namespace warpscope::experiments::spamm
