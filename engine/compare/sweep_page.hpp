#pragma once

#include "engine/model/description.hpp"
#include "engine/model/run.hpp"

namespace warpscope::compare {

// Charts the headline metrics against the swept parameter. None unless the runs differ only in it.
std::optional<Run> sweep_page(const std::vector<Run>& runs,
                              const std::vector<Description>& experiments);

}  // namespace warpscope::compare
