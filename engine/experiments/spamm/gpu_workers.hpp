#pragma once

#include "engine/experiments/spamm/gpu_matrices.hpp"
#include "engine/matrix/row_split.hpp"

namespace warpscope::experiments::spamm {

// The product on several GPUs, with a host thread for each. The first GPU holds A, B and C. In
// three phases, each worker is sent its rows of A and all of B, multiplies, and sends its rows of C
// back.
class SplitMultiplier : public OnGpu<SkippingMultiplier> {
 public:
  using Splitter = std::function<matrix::RowSplit(double tau)>;
  SplitMultiplier(Context& context, std::shared_ptr<GpuMatrices> matrices, Splitter splitter);
  ~SplitMultiplier() override;

  void poison() override;
  // The milliseconds of the middle phase alone, until the last worker is done.
  double multiply(double tau, const std::stop_token& stop) override;
  warpscope::spamm::Decisions decisions() override;

  // Of the last call, by the host's clock: an upload, a kernel and a download for each worker.
  const std::vector<Span>& spans() const { return spans_; }
  double milliseconds_of(Span::Kind phase) const;

 private:
  class Worker;
  void assign_rows(double tau);

  Hardware& hardware_;
  std::vector<Gpu> gpus_;
  Splitter splitter_;
  std::optional<double> assigned_for_;
  matrix::RowSplit split_;
  std::vector<std::unique_ptr<Worker>> workers_;  // those that have rows
  std::vector<Span> spans_;
};

}  // namespace warpscope::experiments::spamm
