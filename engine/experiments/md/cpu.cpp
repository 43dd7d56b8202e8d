#include "engine/experiments/md/on_host.hpp"
#include "engine/experiments/md/study.hpp"

namespace warpscope::experiments::md {

void run_on_cpu(Context& context) { study(context, {cpu_way(context)}); }

}  // namespace warpscope::experiments::md
