#pragma once

#include "engine/experiments/norm_map/gpu_matrices.hpp"
#include "engine/matrix/row_split.hpp"

namespace warpscope::experiments::norm_map {

// The product on several cards, with a host thread for each. The first card holds A, B and C. In
// three phases, each worker is sent its rows of A and all of B, multiplies, and sends its rows of C
// back.
class SplitMultiplier : public OnCard<SkippingMultiplier> {
 public:
  using Splitter = std::function<matrix::RowSplit(double tau)>;
  SplitMultiplier(Context& context, std::shared_ptr<CardMatrices> matrices, Splitter splitter);
  ~SplitMultiplier() override;

  void poison() override;
  // The milliseconds of the middle phase alone, until the last worker is done.
  double multiply(double tau, const std::stop_token& stop) override;
  spamm::Decisions decisions() override;

  // Of the last call, by the host's clock: an upload, a kernel and a download for each worker.
  const std::vector<Span>& spans() const { return spans_; }
  double milliseconds_of(Span::Kind phase) const;

 private:
  class Worker;
  void assign_rows(double tau);

  Hardware& hardware_;
  std::vector<Card> cards_;
  Splitter splitter_;
  std::optional<double> assigned_for_;
  matrix::RowSplit split_;
  std::vector<std::unique_ptr<Worker>> workers_;  // those that have rows
  std::vector<Span> spans_;
};

}  // namespace warpscope::experiments::norm_map
