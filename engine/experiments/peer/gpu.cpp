#include "engine/experiments/peer/gpu_parts.hpp"
#include "engine/experiments/peer/survey.hpp"

namespace warpscope::experiments::peer {

void run_on_gpu(Context& context) { study(context, make_cuda_pair, show_one_gpu); }

}  // namespace warpscope::experiments::peer
