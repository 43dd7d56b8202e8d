#pragma once

#include "engine/model/description.hpp"
#include "engine/model/run.hpp"

namespace warpscope::compare {

// The large figures against the number that was swept. None unless the runs differ in that alone.
std::optional<Run> sweep_page(const std::vector<Run>& runs,
                              const std::vector<Description>& experiments);

}  // namespace warpscope::compare
