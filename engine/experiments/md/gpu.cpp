#include "engine/experiments/md/gpu.hpp"

#include "engine/experiments/md/on_host.hpp"
#include "engine/experiments/md/study.hpp"

namespace warpscope::experiments::md {

void run_on_gpu(Context& context) {
  study(context,
        {cpu_way(context), forces_only_way(context), whole_way(context), fused_way(context)});
}

}  // namespace warpscope::experiments::md
