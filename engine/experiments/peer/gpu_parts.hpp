#pragma once

#include "engine/experiments/peer/pair.hpp"

namespace warpscope::experiments::peer {

std::unique_ptr<PairLink> make_cuda_pair(Context& context, std::size_t bytes);

// Where each kind of pointer lives, cudaMemcpyDefault between them, and a kernel that reads them.
void show_one_gpu(Context& context);

}  // namespace warpscope::experiments::peer
