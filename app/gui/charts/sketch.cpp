#include "app/gui/charts/sketch.hpp"

#include "app/gui/charts/plot.hpp"
#include "app/gui/words.hpp"

namespace warpscope::gui {

Sketch::Sketch(Plot& plot, const Theme& theme)
    : QCPLayerable(&plot, "grid"), plot_(plot), theme_(theme) {}

void Sketch::begin_stroke(QPointF pixel) {
  strokes_.emplace_back();
  extend_stroke(pixel);
}

void Sketch::extend_stroke(QPointF pixel) {
  if (!strokes_.empty()) strokes_.back() << plot_.drawing().from_pixel(pixel);
}

void Sketch::draw(QCPPainter* painter) {
  if (strokes_.empty()) return;
  painter->setPen(
      QPen(theme_.faded(theme_.selection, 0.4), 6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
  QPointF end;
  for (auto stroke : strokes_) {
    for (auto& point : stroke) end = point = plot_.drawing().to_pixel(point.x(), point.y());
    painter->drawPolyline(stroke);
  }
  const auto name = translated(say("our sketch"));
  const QRectF view = clipRect();
  painter->setFont(Theme::font(chart_type_size));
  painter->setPen(theme_.selection);
  painter->drawText(
      QPointF(std::max(view.left() + 4, std::min(end.x(), view.right()) -
                                            painter->fontMetrics().horizontalAdvance(name) - 4),
              qBound(view.top() + 14, end.y() + 20, view.bottom() - 6)),
      name);
}

}  // namespace warpscope::gui
