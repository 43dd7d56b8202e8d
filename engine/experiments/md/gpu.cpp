#include "engine/experiments/shared/md/gpu_simulations.hpp"

#include "engine/experiments/md/study.hpp"
#include "engine/experiments/shared/md/on_host.hpp"

namespace warpscope::experiments::md {

void run_on_gpu(Context& context) {
  study(context, {cpu_implementation(context), forces_only_implementation(context),
                  whole_implementation(context), fused_implementation(context)});
}

}  // namespace warpscope::experiments::md
