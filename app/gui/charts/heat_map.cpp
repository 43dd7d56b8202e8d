#include "app/gui/charts/drawing.hpp"
#include "app/gui/words.hpp"

namespace warpscope::gui {
namespace {

// Row and column n lie centred on n. The right-hand axis is the scale of the colour bar.
class HeatMap : public Drawing {
 public:
  HeatMap(QCustomPlot& plot, const Chart& chart, const Theme& theme, const Grid& grid)
      : Drawing(plot, chart, theme), grid_(grid), colours_(colour_range()) {
    plot.yAxis->setRangeReversed(true);
    plot.xAxis->grid()->setVisible(false);
    plot.yAxis->grid()->setVisible(false);
    plot.yAxis2->setVisible(true);
    plot.yAxis2->setOffset(bar_gap + bar_width);
    plot.yAxis2->setRange(colours_);
    paint_cells();
  }

  std::pair<QCPRange, QCPRange> fitted() const override {
    return {{edge(0), edge(grid_.columns)}, {edge(0), edge(grid_.rows)}};
  }

  QString describe(QPointF pixel) const override {
    const auto place = from_pixel(pixel);
    const int row = cell_at(place.y());
    const int column = cell_at(place.x());
    if (row < 0 || row >= grid_.rows || column < 0 || column >= grid_.columns) return {};
    const int index = row * grid_.columns + column;
    const double value = grid_.cells[index];
    QStringList lines{
        QString("%1: %2").arg(translated(chart_.y.label)).arg(row * grid_.stride),
        QString("%1: %2").arg(translated(chart_.x.label)).arg(column * grid_.stride),
        QString("%1: %2").arg(translated(chart_.colour.label),
                              std::isnan(value) ? translated(say("none"))
                                                : quantity_text(value, chart_.colour.unit))};
    if (grid_.stride > 1)
      lines << translated(say("the largest of {n} × {n} cells", {{"n", grid_.stride}}));
    if (is_dimmed(index)) lines << translated(say("not used"));
    return lines.join('\n');
  }

 protected:
  QRect clipRect() const override { return mParentPlot->viewport(); }

  void draw(QCPPainter* painter) override {
    const QRectF view = Drawing::clipRect();
    const QRectF bar(view.right() + bar_gap, view.top(), bar_width, view.height());
    QLinearGradient gradient(bar.bottomLeft(), bar.topLeft());
    for (int stop = 0; stop <= 10; ++stop)
      gradient.setColorAt(stop / 10.0, Theme::map_colour(stop / 10.0));
    painter->fillRect(bar, gradient);
    painter->setClipRect(view);
    draw_cells(painter, view);
    painter->setClipping(false);
    painter->setPen(QPen(theme_.border, 1));
    painter->setBrush(Qt::NoBrush);
    painter->drawRect(view);
  }

 private:
  static constexpr int bar_gap = 8;
  static constexpr int bar_width = 9;

  double edge(int cell) const { return 1.0 * cell * grid_.stride - 0.5; }
  int cell_at(double position) const {
    return static_cast<int>(qBound(-1.0, std::floor((position + 0.5) / grid_.stride), 1e6));
  }
  bool is_dimmed(int index) const { return !grid_.dimmed.empty() && grid_.dimmed[index]; }

  // Here the axis's own ends are limits: cells beyond them take the end colours.
  QCPRange colour_range() const {
    const auto& axis = chart_.colour;
    Extent extent(axis);
    for (const double value : grid_.cells) {
      if (value >= axis.from.value_or(value) && value <= axis.to.value_or(value))
        extent.include(value);
    }
    return extent.padded(0, 0);
  }

  void paint_cells() {
    const bool is_log = chart_.colour.scale == Axis::Scale::log;
    const auto scaled = [is_log](double value) { return is_log ? std::log(value) : value; };
    const double low = scaled(colours_.lower);
    const double span = scaled(colours_.upper) - low;
    cells_ = QImage(grid_.columns, grid_.rows, QImage::Format_RGB32);
    auto* pixels = reinterpret_cast<QRgb*>(cells_.bits());
    for (int index = 0; index < std::ssize(grid_.cells); ++index) {
      const double value = grid_.cells[index];
      const QRgb colour = Theme::map_colour((scaled(value) - low) / span);
      const QColor grey(qGray(colour), qGray(colour), qGray(colour));
      pixels[index] = std::isnan(value) ? theme_.surface.rgb()
                      : is_dimmed(index)
                          ? theme_.faded(theme_.is_dark ? grey.lighter(400) : grey, 0.2).rgb()
                          : colour;
    }
  }

  void draw_cells(QCPPainter* painter, const QRectF& view) const {
    const auto first = from_pixel(view.topLeft());
    const auto last = from_pixel(view.bottomRight());
    const auto shown = QRect(QPoint(cell_at(first.x()), cell_at(first.y())),
                             QPoint(cell_at(last.x()), cell_at(last.y()))) &
                       cells_.rect();
    if (shown.isEmpty()) return;
    const QRectF target(to_pixel(edge(shown.left()), edge(shown.top())),
                        to_pixel(edge(shown.right() + 1), edge(shown.bottom() + 1)));
    auto image = cells_.copy(shown);
    if (painter->modes().testFlag(QCPPainter::pmVectorized)) {
      // Viewers smooth small images, which would blur the cells.
      image =
          image.scaled(image.size() * std::max(1, 2048 / std::max(image.width(), image.height())));
    }
    // Shrinking without smoothing would drop whole rows of cells.
    painter->setRenderHint(QPainter::SmoothPixmapTransform, target.width() < shown.width());
    painter->drawImage(target, image);
  }

  const Grid& grid_;
  QCPRange colours_;
  QImage cells_;
};

}  // namespace

Drawing* draw_heat_map(QCustomPlot& plot, const Chart& chart, const Theme& theme) {
  static const Grid nothing{.rows = 1, .columns = 1, .cells = {NAN}};
  return new HeatMap(plot, chart, theme, chart.grid ? *chart.grid : nothing);
}

}  // namespace warpscope::gui
