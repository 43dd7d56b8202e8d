#pragma once

#include <QPainter>
#include <functional>

#include "app/gui/export/figure.hpp"

namespace warpscope::gui {

inline constexpr double millimetres_per_inch = 25.4;
inline constexpr int pixels_per_inch = 96;

QSizeF in_inches(const FigureSize& size);
// A figure is laid out in the units of the window's type. On paper 12 of them make 8 points; in
// pixels the figure is enlarged until it is about the size of a chart in the window.
QSize layout_size(const FigureSize& size);
QString title_of(const Chart& chart, const Style& style);

// For a device that cannot clip. It is called with the area before the data of each panel is
// drawn, and with an empty one after.
using ClipHook = std::function<void(QPainter&, const QRectF& area)>;
void paint_figure(QPaintDevice& device, QSizeF device_size, const Figure& figure,
                  const ClipHook& clip = {});

// What will not look as its maker meant.
QStringList remarks_on(const Figure& figure);

}  // namespace warpscope::gui
