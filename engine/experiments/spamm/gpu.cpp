#include "engine/base/errors.hpp"
#include "engine/experiments/spamm/gpu_studies.hpp"
#include "engine/gpu/cublas.hpp"

namespace warpscope::experiments::spamm {
namespace {

class CublasMultiplier : public OnGpu<Multiplier> {
 public:
  using OnGpu::OnGpu;

  // A long product goes in bands of rows, so that it can be stopped.
  double multiply(double /*tau*/, const std::stop_token& stop) override {
    const auto& whole = gpu().product;
    const int band_rows =
        2048 * static_cast<int>(std::clamp(2.2e9 / whole.n / whole.k, 1.0, 512.0));
    double milliseconds = 0;
    for (int row = 0; row < whole.m; row += band_rows) {
      if (stop.stop_requested()) throw Cancelled();
      milliseconds += gpu().timer.milliseconds(
          [&](cudaStream_t stream) { cublas_.multiply(gpu().band(row, band_rows), stream); });
    }
    return milliseconds;
  }

 private:
  gpu::Cublas cublas_;
};

Multipliers one_gpu_multipliers(Context& context, const std::shared_ptr<GpuMatrices>& matrices) {
  auto call = std::make_unique<GpuMultiplier>(
      context.hardware(), matrices, matrices->product.precision, matrices->product.portable);
  const auto draw_more = [matrices, &timed = *call](const Trials& trials, const Outcome& outcome) {
    auto& run = trials.context();
    run.send(Metric{"workspace_bytes", say("Workspace"),
                    static_cast<double>(timed.workspace_bytes()), "B"});
    run.note(Note::Kind::detail,
             timed.used_hopper_path()
                 ? say("SpAMM took the Hopper path, which uses TMA and wgmma instructions.")
                 : say("SpAMM took the portable path, which uses no Hopper-only instructions."));
    if (run.is_on("explore")) draw_ladders(trials, matrices, outcome);
  };
  return {.skipping = std::move(call), .draw_more = draw_more};
}

Multipliers gpu_multipliers(Context& context, const Operands& operands, bool with_dense) {
  const auto matrices = GpuMatrices::make(context, operands);
  const bool is_split = context.gpus().size() > 1;
  auto multipliers = is_split ? split_multipliers(context, operands, matrices)
                              : one_gpu_multipliers(context, matrices);
  multipliers.make_sparse = make_cusparse_multiplier;
  if (!with_dense) return multipliers;
  try {
    multipliers.dense = std::make_unique<CublasMultiplier>(matrices);
    multipliers.dense_note =
        is_split ? say("The dense product is cuBLAS on the first GPU alone, at the same precision.")
                 : say("The dense product is cuBLAS, at the same precision.");
  } catch (const Unavailable& why) {
    multipliers.dense_note = dense_was_skipped(why.text());
  }
  return multipliers;
}

}  // namespace

void run_on_gpu(Context& context) { study(context, gpu_multipliers); }

}  // namespace warpscope::experiments::spamm
