#pragma once

#include "app/gui/export/figure.hpp"

namespace warpscope::gui {

QByteArray figure_svg(const Figure& figure);

}  // namespace warpscope::gui
