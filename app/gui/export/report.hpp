#pragma once

#include "engine/compare/overlay.hpp"
#include "engine/model/description.hpp"

namespace warpscope::gui {

// One web page, made for printing: each run's machine, findings, metrics, charts, method and
// command.
std::string report_page(const std::vector<compare::NamedRun>& runs,
                        const std::vector<Description>& experiments);

}  // namespace warpscope::gui
