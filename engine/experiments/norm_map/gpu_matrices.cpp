#include "engine/experiments/norm_map/gpu_matrices.hpp"

#include "engine/core/errors.hpp"

namespace warpscope::experiments::norm_map {
namespace {

spamm::Product product_for(const Operands& operands) {
  const auto& a = operands.a->shape;
  const auto& b = operands.b->shape;
  return {.m = a.rows,
          .n = b.columns,
          .k = a.columns,
          .lda = leading_of(a),
          .ldb = leading_of(b),
          .ldc = leading_of(b),
          .tile = a.tile,
          .precision = operands.precision};
}

Buffer<std::byte> upload(Context& context, const matrix::RowSource& source,
                         spamm::Precision precision) {
  Buffer<std::byte> on_card(context.hardware(), Memory::device,
                            dense_bytes(source.shape, precision));
  const DenseRows dense(context.hardware(), source, precision, context.stop_token());
  copy_in_pieces(on_card.data(), dense.line(0), dense.bytes(), context.stop_token());
  return on_card;
}

spamm::Product with_path(spamm::Product product, spamm::Precision precision, bool portable) {
  product.precision = precision;
  product.portable = portable;
  return product;
}

}  // namespace

std::shared_ptr<CardMatrices> CardMatrices::make(Context& context, const Operands& operands) {
  const std::array sizes{dense_bytes(operands.a->shape, operands.precision),
                         dense_bytes(operands.b->shape, operands.precision),
                         dense_bytes(operands.shape_of_c(), of_sums(operands.precision))};
  const auto workspace = spamm::gpu_workspace_bytes(product_for(operands));
  context.hardware().require(Memory::device,
                             static_cast<double>(sizes[0] + sizes[1] + sizes[2] + workspace));
  context.hardware().require(Memory::pageable, static_cast<double>(std::ranges::max(sizes)));
  return std::make_shared<CardMatrices>(context, operands);
}

CardMatrices::CardMatrices(Context& context, const Operands& operands)
    : a(upload(context, operands.stored_a(), operands.precision)),
      b(upload(context, operands.stored_b(), operands.precision)),
      c(context.hardware(), Memory::device,
        dense_bytes(operands.shape_of_c(), of_sums(operands.precision))),
      c_on_host(context.hardware(), operands.shape_of_c(), of_sums(operands.precision)),
      product(product_for(operands)),
      timer(context.hardware()) {
  product.a = a.data();
  product.b = b.data();
  product.c = c.data();
  product.portable = context.is_on("portable");
  gpu::check(cudaDeviceSynchronize());  // a copy from pageable memory returns before it has landed
}

spamm::Product CardMatrices::band(int first_row, int rows) const {
  auto part = product;
  part.m = std::min(rows, product.m - first_row);
  part.a = a.data() + spamm::input_bytes(product.precision) * first_row * product.lda;
  part.c = c.data() + spamm::output_bytes(product.precision) * first_row * product.ldc;
  return part;
}

void copy_in_pieces(void* to, const void* from, std::size_t bytes, const std::stop_token& stop) {
  constexpr std::size_t piece = 128 << 20;
  for (std::size_t done = 0; done < bytes; done += piece) {
    if (stop.stop_requested()) throw Cancelled();
    gpu::check(cudaMemcpy(static_cast<std::byte*>(to) + done,
                          static_cast<const std::byte*>(from) + done, std::min(piece, bytes - done),
                          cudaMemcpyDefault));
  }
}

matrix::NormMap download_norms(const double* on_card, const matrix::Shape& shape) {
  matrix::NormMap map{shape, std::vector<spamm::NormRow>(shape.tile_rows())};
  std::vector<double> norms(map.rows.size() * shape.tile_columns());
  copy_in_pieces(norms.data(), on_card, norms.size() * sizeof(double), {});
  for (auto norm = norms.begin(); auto& row : map.rows) {
    for (int column = 0; column < shape.tile_columns(); ++column, ++norm) {
      if (*norm != 0) row.push_back({*norm, column});
    }
    spamm::sort_largest_first(row);
  }
  return map;
}

spamm::Decisions download_decisions(const spamm::GpuReport& report, const spamm::Product& product) {
  spamm::Decisions found{download_norms(report.norms_a, {product.m, product.k, product.tile}),
                         download_norms(report.norms_b, {product.k, product.n, product.tile})};
  if (report.kept_products)
    copy_in_pieces(&found.kept_products, report.kept_products, sizeof found.kept_products, {});
  return found;
}

GpuMultiplier::GpuMultiplier(Hardware& hardware, std::shared_ptr<CardMatrices> matrices,
                             spamm::Precision precision, bool portable)
    : OnCard(std::move(matrices)),
      product_(with_path(card().product, precision, portable)),
      workspace_(hardware, Memory::device, spamm::gpu_workspace_bytes(product_)) {}

double GpuMultiplier::multiply(double tau, const std::stop_token& /*stop*/) {
  product_.tau = tau;
  gpu::Event start;
  const auto after_norms = gpu::make_event();
  const auto after_planning = gpu::make_event();
  const double whole = card().timer.milliseconds([&](cudaStream_t stream) {
    start = gpu::record_event(stream);
    report_ = spamm::multiply_on_gpu(product_, workspace_.data(), workspace_.bytes(), stream,
                                     {after_norms.get(), after_planning.get()});
  });
  const double norms = gpu::milliseconds_between(start, after_norms);
  const double planning = gpu::milliseconds_between(after_norms, after_planning);
  stage_times_ = {norms, planning, whole - norms - planning};
  return whole;
}

}  // namespace warpscope::experiments::norm_map
