#pragma once

#include "engine/core/experiment.hpp"
#include "engine/core/run.hpp"

namespace warpscope::gui {

// One web page, made for printing: each run's machine, findings, figures, charts, method and
// command.
std::string report_page(const std::vector<Run>& runs, const std::vector<Description>& experiments);

}  // namespace warpscope::gui
