#include "app/gui/charts/drawing.hpp"

#include "app/gui/words.hpp"

namespace warpscope::gui {

Extent::Extent(const Axis& axis) : is_log_(axis.scale == Axis::Scale::log) {
  if (axis.from) include(*axis.from);
  if (axis.to) include(*axis.to);
}

void Extent::include(double value) {
  if (!std::isfinite(value) || (is_log_ && value <= 0)) return;
  const double scaled = is_log_ ? std::log10(value) : value;
  low_ = std::min(low_, scaled);
  high_ = std::max(high_, scaled);
}

QCPRange Extent::padded(double low_margin, double high_margin) const {
  double low = low_ <= high_ ? low_ : 0;
  double high = low_ <= high_ ? high_ : 1;
  const bool starts_at_zero = low == 0 && !is_log_;
  if (low == high) {
    const double spread = is_log_ || low == 0 ? 0.5 : std::abs(low) / 2;
    low -= starts_at_zero ? 0 : spread;
    high += spread;
  }
  const double span = high - low;
  low -= starts_at_zero ? 0 : low_margin * span;
  high += high_margin * span;
  return is_log_ ? QCPRange(std::pow(10, low), std::pow(10, high)) : QCPRange(low, high);
}

Drawing::Drawing(QCustomPlot& plot, const Chart& chart, const Theme& theme)
    : QCPLayerable(&plot, "main"), chart_(chart), theme_(theme) {}

// Far off the screen, painters overflow or take for ever.
QPointF Drawing::to_pixel(double x, double y) const {
  constexpr double far = 1e6;
  return {qBound(-far, mParentPlot->xAxis->coordToPixel(x), far),
          qBound(-far, mParentPlot->yAxis->coordToPixel(y), far)};
}

QPointF Drawing::from_pixel(QPointF pixel) const {
  return {mParentPlot->xAxis->pixelToCoord(pixel.x()), mParentPlot->yAxis->pixelToCoord(pixel.y())};
}

void Drawing::include_marks(Extent& across, Extent& up) const {
  for (const auto& [layer, marks] : chart_.marks) {
    for (const auto& mark : marks) {
      if (mark.shape == Mark::Shape::vertical) across.include(mark.x);
      if (mark.shape == Mark::Shape::horizontal) up.include(mark.y);
    }
  }
}

QString Drawing::describe_value(const Point& point) const {
  const auto& unit = chart_.y.unit;
  if (!point.spread) return quantity_text(point.y, unit);
  return translated(say("{value}\nmiddle half of {count} samples: {low} to {high}",
                        {{"value", point.y, unit},
                         {"count", point.samples.size()},
                         {"low", point.spread->low, unit},
                         {"high", point.spread->high, unit}}));
}

QString Drawing::name_of(const Series& series) const {
  return with_origin(series.name, series.origin ? series.origin : chart_.origin);
}

void Drawing::draw_colour_bar(QCPPainter* painter) const {
  const QRectF view = Drawing::clipRect();
  const QRectF bar(view.right() + bar_gap, view.top(), bar_width, view.height());
  QLinearGradient gradient(bar.bottomLeft(), bar.topLeft());
  for (int stop = 0; stop <= 10; ++stop)
    gradient.setColorAt(stop / 10.0, Theme::map_colour(stop / 10.0));
  painter->fillRect(bar, gradient);
}

LegendEntry Drawing::swatch(const QString& name, const QColor& colour) {
  return {.name = name, .marker = QCPScatterStyle(QCPScatterStyle::ssSquare, colour, colour, 9)};
}

}  // namespace warpscope::gui
