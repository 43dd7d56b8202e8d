#pragma once

#include "engine/experiments/spamm/stages.hpp"

namespace warpscope::experiments::spamm {

// The CSR product on the run's device, if the operands are sparse. A note says which library it
// is, or why sparse operands have none.
std::unique_ptr<Multiplier> sparse_multiplier(Context& context, Stages& stages);

}  // namespace warpscope::experiments::spamm
