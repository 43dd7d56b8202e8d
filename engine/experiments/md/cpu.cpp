#include "engine/experiments/md/study.hpp"
#include "engine/experiments/shared/md/on_host.hpp"

namespace warpscope::experiments::md {

void run_on_cpu(Context& context) { study(context, {cpu_implementation(context)}); }

}  // namespace warpscope::experiments::md
