#pragma once

#include "app/gui/charts/chart_view.hpp"
#include "app/gui/state/session.hpp"

namespace warpscope::gui {

// Lets a chart's marker, cells and zoom set the parameters that they are bound to.
void connect_gestures(ChartView& view, Session& session);

}  // namespace warpscope::gui
