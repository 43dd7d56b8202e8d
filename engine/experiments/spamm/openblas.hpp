#pragma once

#include "engine/experiments/spamm/multiplier.hpp"

namespace warpscope::experiments::spamm {

// The dense product on the CPU. Throws Unavailable if OpenBLAS is missing, or if the product would
// not fit or would take too long.
std::unique_ptr<Multiplier> make_openblas_multiplier(Context& context, const Operands& operands);

// Names the kernel that OpenBLAS chose for this processor, and its threads.
Text describe_openblas();

}  // namespace warpscope::experiments::spamm
