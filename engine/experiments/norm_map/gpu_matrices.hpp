#pragma once

#include "engine/experiments/norm_map/multiplier.hpp"
#include "engine/gpu/matrices.hpp"
#include "engine/gpu/timer.hpp"

namespace warpscope::experiments::norm_map {

// A, B and C on the first card. Every multiplier there uses them.
struct CardMatrices {
  // Throws OutOfMemory, before anything is allocated, if they and one workspace do not fit.
  static std::shared_ptr<CardMatrices> make(Context& context, const Operands& operands);
  CardMatrices(Context& context, const Operands& operands);

  // The product of some rows of A alone.
  spamm::Product band(int first_row, int rows) const;

  Buffer<std::byte> a;
  Buffer<std::byte> b;
  Buffer<std::byte> c;
  matrix::DenseRows c_on_host;
  spamm::Product product;
  gpu::Timer timer;
};

template <class Interface>
class OnCard : public Interface {
 public:
  explicit OnCard(std::shared_ptr<CardMatrices> matrices) : matrices_(std::move(matrices)) {}

  // With every bit set, a float or a double is a NaN.
  void poison() override {
    gpu::check(cudaMemset(card().c.data(), 0xff, card().c.bytes()));
    gpu::check(cudaDeviceSynchronize());
  }

  matrix::RowSource product(const std::stop_token& stop) override {
    gpu::copy_in_pieces(card().c_on_host.line(0), card().c.data(), card().c.bytes(), stop);
    return card().c_on_host.rows();
  }

 protected:
  CardMatrices& card() const { return *matrices_; }

 private:
  std::shared_ptr<CardMatrices> matrices_;
};

// The library's call on one card.
class GpuMultiplier : public OnCard<SkippingMultiplier> {
 public:
  // The precision must be one that the matrices are stored for.
  GpuMultiplier(Hardware& hardware, std::shared_ptr<CardMatrices> matrices,
                spamm::Precision precision, bool portable);

  double multiply(double tau, const std::stop_token& stop) override;
  spamm::Decisions decisions() override { return gpu::download_decisions(report_, product_); }
  std::optional<spamm::StageTimes> stage_times() const override { return stage_times_; }
  bool used_hopper_path() const { return report_.used_hopper_path; }
  std::size_t workspace_bytes() const { return workspace_.bytes(); }

 private:
  spamm::Product product_;
  Buffer<std::byte> workspace_;
  spamm::GpuReport report_;
  spamm::StageTimes stage_times_{};
};

}  // namespace warpscope::experiments::norm_map
