#pragma once

#include "engine/experiments/shared/md/simulation.hpp"

namespace warpscope::experiments::md {

Implementation forces_only_implementation(Context& context);
Implementation whole_implementation(Context& context);
Implementation fused_implementation(Context& context);

// For the roofline: times the book's force kernel on a lattice of 108,000 atoms.
course::Work force_work(Context& context, const Effort& effort);

}  // namespace warpscope::experiments::md
