#include "engine/experiments/neighbours/study.hpp"
#include "engine/experiments/shared/neighbours/gpu_search.hpp"

namespace warpscope::experiments::neighbours {

void run_on_gpu(Context& context) {
  course::with_precision(context, [&]<class Real>(Real) {
    Study<Real> study(context);
    GpuSearch<Real> gpu(context, study.problem(), study.capacity(),
                        [&](const Lists& lists) { return study.is_right(lists); });
    std::vector<Implementation> implementations;
    // A kernel must finish quickly, in case the GPU also drives a display.
    if (!is_too_many(context, study.problem().count(), 100'000, say("All pairs on the GPU")))
      implementations = {gpu.with_atomics(), gpu.without_atomics()};
    implementations.push_back(gpu.in_cells());
    study.compare(implementations);
  });
}

}  // namespace warpscope::experiments::neighbours
