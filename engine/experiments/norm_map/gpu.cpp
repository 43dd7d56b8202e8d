#include "engine/core/errors.hpp"
#include "engine/experiments/norm_map/dense_rows.hpp"
#include "engine/experiments/norm_map/multiplier.hpp"
#include "engine/gpu/cublas.hpp"
#include "engine/gpu/timer.hpp"

namespace warpscope::experiments::norm_map {
namespace {

// A copy in pieces, so that a long one can be stopped.
void copy_in_pieces(void* to, const void* from, std::size_t bytes, const std::stop_token& stop) {
  constexpr std::size_t piece = 128 << 20;
  for (std::size_t done = 0; done < bytes; done += piece) {
    if (stop.stop_requested()) throw Cancelled();
    gpu::check(cudaMemcpy(static_cast<std::byte*>(to) + done,
                          static_cast<const std::byte*>(from) + done, std::min(piece, bytes - done),
                          cudaMemcpyDefault));
  }
}

spamm::Product product_for(const Operands& operands) {
  const auto& a = operands.a->shape;
  const auto& b = operands.b->shape;
  return {.m = a.rows,
          .n = b.columns,
          .k = a.columns,
          .lda = static_cast<std::int64_t>(leading_of(a)),
          .ldb = static_cast<std::int64_t>(leading_of(b)),
          .ldc = static_cast<std::int64_t>(leading_of(b)),
          .tile = a.tile,
          .precision = operands.precision};
}

// A, B and C on the card. Both products use them.
struct CardMatrices {
  CardMatrices(Context& context, const Operands& operands)
      : a(upload(context, operands.stored_a())),
        b(upload(context, operands.stored_b())),
        c(context.hardware(), Memory::device, dense_count(operands.shape_of_c())),
        c_on_host(context.hardware(), operands.shape_of_c()),
        product(product_for(operands)),
        timer(context.hardware()) {
    product.a = a.data();
    product.b = b.data();
    product.c = c.data();
  }

  static Buffer<float> upload(Context& context, const matrix::RowSource& source) {
    Buffer<float> on_card(context.hardware(), Memory::device, dense_count(source.shape));
    const DenseRows<float> dense(context.hardware(), source, context.stop_token());
    copy_in_pieces(on_card.data(), dense.line(0), dense.bytes(), context.stop_token());
    return on_card;
  }

  Buffer<float> a;
  Buffer<float> b;
  Buffer<float> c;
  DenseRows<float> c_on_host;
  spamm::Product product;
  gpu::Timer timer;
};

template <class Interface>
class OnCard : public Interface {
 public:
  explicit OnCard(std::shared_ptr<CardMatrices> matrices) : matrices_(std::move(matrices)) {}

  void poison() override { gpu::check(cudaMemset(card().c.data(), 0xff, card().c.bytes())); }

  matrix::RowSource product(const std::stop_token& stop) override {
    copy_in_pieces(card().c_on_host.line(0), card().c.data(), card().c.bytes(), stop);
    return card().c_on_host.rows();
  }

 protected:
  CardMatrices& card() const { return *matrices_; }

 private:
  std::shared_ptr<CardMatrices> matrices_;
};

class GpuMultiplier : public OnCard<SkippingMultiplier> {
 public:
  GpuMultiplier(Hardware& hardware, std::shared_ptr<CardMatrices> matrices)
      : OnCard(std::move(matrices)),
        workspace_(hardware, Memory::device, spamm::gpu_workspace_bytes(card().product)) {}

  double multiply(double tau, const std::stop_token& /*stop*/) override {
    card().product.tau = tau;
    return card().timer.milliseconds([&](cudaStream_t stream) {
      report_ =
          spamm::multiply_on_gpu(card().product, workspace_.data(), workspace_.bytes(), stream);
    });
  }

  spamm::Decisions decisions() override {
    const auto& product = card().product;
    spamm::Decisions found{download_norms(report_.norms_a, {product.m, product.k, product.tile}),
                           download_norms(report_.norms_b, {product.k, product.n, product.tile})};
    copy_in_pieces(&found.kept_products, report_.kept_products, sizeof found.kept_products, {});
    return found;
  }

 private:
  static matrix::NormMap download_norms(const double* on_card, const matrix::Shape& shape) {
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

  Buffer<std::byte> workspace_;
  spamm::GpuReport report_;
};

class CublasMultiplier : public OnCard<Multiplier> {
 public:
  using OnCard::OnCard;

  // A long product goes in bands of rows, so that it can be stopped.
  double multiply(double /*tau*/, const std::stop_token& stop) override {
    auto band = card().product;
    const int rows = band.m;
    const int band_rows = 2048 * static_cast<int>(std::clamp(2.2e9 / band.n / band.k, 1.0, 512.0));
    double milliseconds = 0;
    for (int row = 0; row < rows; row += band_rows) {
      if (stop.stop_requested()) throw Cancelled();
      band.m = std::min(band_rows, rows - row);
      band.a = card().a.data() + row * band.lda;
      band.c = card().c.data() + row * band.ldc;
      milliseconds +=
          card().timer.milliseconds([&](cudaStream_t stream) { cublas_.multiply(band, stream); });
    }
    return milliseconds;
  }

 private:
  gpu::Cublas cublas_;
};

Multipliers gpu_multipliers(Context& context, const Operands& operands) {
  const std::array counts{dense_count(operands.a->shape), dense_count(operands.b->shape),
                          dense_count(operands.shape_of_c())};
  const auto workspace = spamm::gpu_workspace_bytes(product_for(operands));
  auto& hardware = context.hardware();
  hardware.require(
      Memory::device,
      static_cast<double>((counts[0] + counts[1] + counts[2]) * sizeof(float) + workspace));
  hardware.require(Memory::pageable, static_cast<double>(std::ranges::max(counts) * sizeof(float)));

  const auto matrices = std::make_shared<CardMatrices>(context, operands);
  Multipliers multipliers{std::make_unique<GpuMultiplier>(hardware, matrices)};
  try {
    multipliers.dense = std::make_unique<CublasMultiplier>(matrices);
    multipliers.dense_note = say("The dense product is cuBLAS, at the same precision.");
  } catch (const Unavailable& why) {
    multipliers.dense_note = dense_was_skipped(why.what());
  }
  return multipliers;
}

}  // namespace

void run_on_gpu(Context& context) { study(context, gpu_multipliers); }

}  // namespace warpscope::experiments::norm_map
