#include "app/gui/charts/sketch.hpp"

#include "app/gui/charts/plot.hpp"
#include "app/gui/text/translation.hpp"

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
  const auto name = translated(say("our sketch"));
  const QSizeF size = QFontMetricsF(Theme::font(chart_type_size)).size(0, name) + QSizeF(2, 0);
  std::vector<QRectF> places;
  for (auto stroke : strokes_) {
    for (auto& point : stroke) point = plot_.drawing().to_pixel(point.x(), point.y());
    painter->drawPolyline(stroke);
    for (const double down : {6.0, -6 - size.height()}) {
      places.emplace_back(stroke.back() + QPointF(-size.width(), down), size);
      places.emplace_back(stroke.front() + QPointF(0, down), size);
    }
  }
  const auto clashes = [&](const QRectF& place) {
    return std::pair(!QRectF(clipRect()).contains(place),
                     !plot_.is_concealed() && plot_.drawing().covers(place));
  };
  painter->setFont(Theme::font(chart_type_size));
  painter->setPen(theme_.selection);
  painter->drawText(std::ranges::min(places, {}, clashes), Qt::AlignCenter, name);
}

}  // namespace warpscope::gui
