#pragma once

#include "engine/experiments/course.hpp"

namespace warpscope::experiments::neighbours {

// The search without atomics, on graphene.
course::Work all_pairs_work(Context& context, const Effort& effort);

}  // namespace warpscope::experiments::neighbours
