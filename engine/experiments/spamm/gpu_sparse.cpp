#include "engine/experiments/spamm/gpu_studies.hpp"
#include "engine/gpu/cusparse.hpp"

namespace warpscope::experiments::spamm {
namespace {

template <class Number>
class CusparseMultiplier : public Multiplier {
 public:
  // Only a call shows whether cuSPARSE has the resources for this product.
  CusparseMultiplier(Context& context, const Operands& operands)
      : shape_of_c_(operands.shape_of_c()),
        call_(context.hardware(), matrix::csr_of<Number>(operands.stored_a(), context.stop_token()),
              matrix::csr_of<Number>(operands.stored_b(), context.stop_token()),
              shape_of_c_.columns) {
    call_.multiply();
  }

  void poison() override { call_.poison(); }
  double multiply(double /*tau*/, const std::stop_token& /*stop*/) override {
    return gpu::milliseconds_until_idle([this] { call_.multiply(); });
  }
  matrix::RowSource product(const std::stop_token& /*stop*/) override {
    return matrix::rows_of(call_.product(), shape_of_c_);
  }
  double gpu_bytes() const override { return static_cast<double>(call_.bytes()); }

 private:
  matrix::Shape shape_of_c_;
  gpu::CusparseProduct<Number> call_;
};

}  // namespace

std::unique_ptr<Multiplier> make_cusparse_multiplier(Context& context, const Operands& operands,
                                                     const matrix::CsrWork& /*work*/) {
  const auto precision = matrix::of_sums(operands.precision);
  std::unique_ptr<Multiplier> multiplier;
  if (precision == warpscope::spamm::Precision::fp64) {
    multiplier = std::make_unique<CusparseMultiplier<double>>(context, operands);
  } else {
    multiplier = std::make_unique<CusparseMultiplier<float>>(context, operands);
  }
  context.note(Note::Kind::detail,
               say("The sparse (CSR) product is cuSPARSE's SpGEMM on one GPU, in {precision}.",
                   {{"precision", matrix::name_of(precision)}}));
  return multiplier;
}

}  // namespace warpscope::experiments::spamm
