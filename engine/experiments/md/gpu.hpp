#pragma once

#include "engine/experiments/md/simulation.hpp"

namespace warpscope::experiments::md {

Way forces_only_way(Context& context);
Way whole_way(Context& context);
Way fused_way(Context& context);

// The book's force kernel, on a lattice of 108,000 atoms.
course::Work force_work(Context& context, const Effort& effort);

}  // namespace warpscope::experiments::md
