#include <utility>

#include "engine/experiments/purification/sp2.hpp"
#include "engine/gpu/matrices.hpp"
#include "engine/gpu/timer.hpp"
#include "kernels/purification/step.hpp"

namespace warpscope::experiments::purification {
namespace {

warpscope::spamm::Product square_of(const matrix::Shape& shape,
                                    warpscope::spamm::Precision precision) {
  const int leading = matrix::leading_of(shape);
  return {.m = shape.rows,
          .n = shape.rows,
          .k = shape.rows,
          .lda = leading,
          .ldb = leading,
          .ldc = leading,
          .tile = shape.tile,
          .precision = precision};
}

// X stays on the GPU. Only its norm map and three sums come back from each iteration.
template <class Number>
class GpuSquarer : public Squarer {
 public:
  GpuSquarer(Context& context, const matrix::RowSource& x, warpscope::spamm::Precision precision)
      : context_(context),
        product_(square_of(x.shape, precision)),
        x_(gpu::upload(context.hardware(), x, precision, context.stop_token())),
        square_(context.hardware(), Memory::device, x_.bytes()),
        workspace_(context.hardware(), Memory::device,
                   warpscope::spamm::gpu_workspace_bytes(product_)),
        sums_(context.hardware(), Memory::device, 1),
        on_host_(context.hardware(), x.shape, precision),
        timer_(context.hardware()) {}

  Step square(double tau) override {
    product_.a = product_.b = x_.data();
    product_.c = square_.data();
    product_.tau = tau;
    warpscope::spamm::GpuReport report;
    const auto multiply = [&](cudaStream_t stream) {
      report = warpscope::spamm::multiply_on_gpu(product_, workspace_.data(), workspace_.bytes(),
                                                 stream);
    };
    if (!std::exchange(is_loaded_, true))
      multiply(nullptr);  // loading a kernel would wait for the timer's gate
    gpu::check(cudaMemset(square_.data(), 0xff, square_.bytes()));
    const double milliseconds = timer_.milliseconds(multiply);

    kernels::sum_up(numbers(x_), numbers(square_), product_.m, product_.lda, sums_.data());
    gpu::check_launch();
    kernels::SquareSums sums;
    gpu::check(cudaMemcpy(&sums, sums_.data(), sizeof sums, cudaMemcpyDefault));
    auto decisions = gpu::download_decisions(report, product_);
    return {{sums.trace, sums.trace_of_square, std::sqrt(sums.squared_distance)},
            std::move(decisions.a),
            decisions.kept_products,
            milliseconds};
  }

  void advance(bool upwards) override {
    if (!upwards) return std::swap(x_, square_);
    kernels::step_upwards(numbers(x_), numbers(square_), product_.m, product_.lda);
    gpu::check_launch();
  }

  matrix::RowSource x() override { return download(x_); }
  matrix::RowSource squared() override { return download(square_); }

 private:
  static Number* numbers(const Buffer<std::byte>& buffer) {
    return reinterpret_cast<Number*>(buffer.data());
  }

  matrix::RowSource download(const Buffer<std::byte>& buffer) {
    gpu::copy_in_pieces(on_host_.line(0), buffer.data(), buffer.bytes(), context_.stop_token());
    return on_host_.rows();
  }

  Context& context_;
  warpscope::spamm::Product product_;
  Buffer<std::byte> x_;
  Buffer<std::byte> square_;
  Buffer<std::byte> workspace_;
  Buffer<kernels::SquareSums> sums_;
  matrix::DenseRows on_host_;
  gpu::Timer timer_;
  bool is_loaded_ = false;
};

std::unique_ptr<Squarer> gpu_squarer(Context& context, const matrix::RowSource& x,
                                     warpscope::spamm::Precision precision) {
  const auto bytes = matrix::dense_bytes(x.shape, precision);
  gpu::require_room_for_whole(context.hardware(), 2 * bytes + warpscope::spamm::gpu_workspace_bytes(
                                                                  square_of(x.shape, precision)));
  context.hardware().require(Memory::pageable, static_cast<double>(bytes));
  if (precision == warpscope::spamm::Precision::fp64)
    return std::make_unique<GpuSquarer<double>>(context, x, precision);
  return std::make_unique<GpuSquarer<float>>(context, x, precision);
}

}  // namespace

void run_on_gpu(Context& context) { study(context, gpu_squarer); }

}  // namespace warpscope::experiments::purification
