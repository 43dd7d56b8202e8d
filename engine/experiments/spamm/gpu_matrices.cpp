#include "engine/experiments/spamm/gpu_matrices.hpp"

namespace warpscope::experiments::spamm {
namespace {

warpscope::spamm::Product product_for(const Operands& operands) {
  const auto& a = operands.a->shape;
  const auto& b = operands.b->shape;
  return {.m = a.rows,
          .n = b.columns,
          .k = a.columns,
          .lda = matrix::leading_of(a),
          .ldb = matrix::leading_of(b),
          .ldc = matrix::leading_of(b),
          .tile = a.tile,
          .precision = operands.precision};
}

warpscope::spamm::Product with_path(warpscope::spamm::Product product,
                                    warpscope::spamm::Precision precision, bool portable) {
  product.precision = precision;
  product.portable = portable;
  return product;
}

}  // namespace

std::shared_ptr<GpuMatrices> GpuMatrices::make(Context& context, const Operands& operands) {
  const std::array sizes{
      matrix::dense_bytes(operands.a->shape, operands.precision),
      matrix::dense_bytes(operands.b->shape, operands.precision),
      matrix::dense_bytes(operands.shape_of_c(), matrix::of_sums(operands.precision))};
  const auto workspace = warpscope::spamm::gpu_workspace_bytes(product_for(operands));
  gpu::require_room_for_whole(context.hardware(), sizes[0] + sizes[1] + sizes[2] + workspace);
  context.hardware().require(Memory::pageable, static_cast<double>(std::ranges::max(sizes)));
  return std::make_shared<GpuMatrices>(context, operands);
}

GpuMatrices::GpuMatrices(Context& context, const Operands& operands)
    : a(gpu::upload(context.hardware(), operands.stored_a(), operands.precision,
                    context.stop_token())),
      b(gpu::upload(context.hardware(), operands.stored_b(), operands.precision,
                    context.stop_token())),
      c(context.hardware(), Memory::device,
        matrix::dense_bytes(operands.shape_of_c(), matrix::of_sums(operands.precision))),
      c_on_host(context.hardware(), operands.shape_of_c(), matrix::of_sums(operands.precision)),
      product(product_for(operands)),
      timer(context.hardware()) {
  product.a = a.data();
  product.b = b.data();
  product.c = c.data();
  product.portable = context.is_on("portable");
}

warpscope::spamm::Product GpuMatrices::band(int first_row, int rows) const {
  auto part = product;
  part.m = std::min(rows, product.m - first_row);
  part.a = a.data() + warpscope::spamm::input_bytes(product.precision) * first_row * product.lda;
  part.c = c.data() + warpscope::spamm::output_bytes(product.precision) * first_row * product.ldc;
  return part;
}

GpuMultiplier::GpuMultiplier(Hardware& hardware, std::shared_ptr<GpuMatrices> matrices,
                             warpscope::spamm::Precision precision, bool portable)
    : OnGpu(std::move(matrices)),
      product_(with_path(gpu().product, precision, portable)),
      workspace_(hardware, Memory::device, warpscope::spamm::gpu_workspace_bytes(product_)) {}

double GpuMultiplier::multiply(double tau, const std::stop_token& /*stop*/) {
  product_.tau = tau;
  gpu::Event start;
  const auto after_norms = gpu::make_event();
  const auto after_planning = gpu::make_event();
  const double whole = gpu().timer.milliseconds([&](cudaStream_t stream) {
    start = gpu::record_event(stream);
    report_ = warpscope::spamm::multiply_on_gpu(product_, workspace_.data(), workspace_.bytes(),
                                                stream, {after_norms.get(), after_planning.get()});
  });
  const double norms = gpu::milliseconds_between(start, after_norms);
  const double planning = gpu::milliseconds_between(after_norms, after_planning);
  stage_times_ = {norms, planning, whole - norms - planning};
  return whole;
}

}  // namespace warpscope::experiments::spamm
