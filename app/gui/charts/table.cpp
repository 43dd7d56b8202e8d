#include "app/gui/charts/drawing.hpp"
#include "app/gui/words.hpp"

namespace warpscope::gui {
namespace {

// Line n of the table lies from n to n + 1 on hidden axes, with the header as line 0, so that a
// long table zooms and pans like any chart.
class TableDrawing : public Drawing {
 public:
  TableDrawing(QCustomPlot& plot, const Chart& chart, const Theme& theme, const Table& table)
      : Drawing(plot, chart, theme), table_(table) {
    plot.xAxis->setVisible(false);
    plot.yAxis->setVisible(false);
    plot.yAxis->setRangeReversed(true);
  }

  std::pair<QCPRange, QCPRange> fitted() const override {
    return {{0, std::max(1.0, 1.0 * columns())}, {0, 1.0 * std::max(lines(), 6)}};
  }

  QString describe(QPointF pixel) const override {
    const auto place = from_pixel(pixel);
    if (!QRectF(0, 0, columns() - 1e-6, lines() - 1e-6).contains(place)) return {};
    return text_at(static_cast<int>(place.y()), static_cast<int>(place.x()));
  }

 protected:
  void draw(QCPPainter* painter) override {
    for (int line = 0; line < lines(); ++line) {
      const QRectF strip(to_pixel(0, line), to_pixel(columns(), line + 1));
      if (!strip.intersects(clipRect())) continue;
      painter->setPen(QPen(theme_.grid, 1));
      painter->drawLine(QLineF(strip.bottomLeft(), strip.bottomRight()));
      if (strip.height() < 7) continue;
      const int size = std::min(chart_type_size + 1, static_cast<int>(strip.height()) - 2);
      painter->setFont(Theme::font(size, line == 0 ? QFont::DemiBold : QFont::Normal));
      painter->setPen(line == 0 ? theme_.muted : theme_.text);
      for (int column = 0; column < columns(); ++column) {
        const auto cell =
            QRectF(to_pixel(column, line), to_pixel(column + 1, line + 1)).adjusted(4, 0, -4, 0);
        painter->drawText(cell, Qt::AlignVCenter,
                          QFontMetricsF(painter->font())
                              .elidedText(text_at(line, column), Qt::ElideRight, cell.width()));
      }
    }
  }

 private:
  int columns() const { return static_cast<int>(table_.columns.size()); }
  int lines() const { return static_cast<int>(table_.rows.size()) + 1; }

  QString text_at(int line, int column) const {
    if (line == 0) return translated(table_.columns[column]);
    return QString::fromStdString(to_string(table_.rows[line - 1][column]));
  }

  const Table& table_;
};

}  // namespace

Drawing* draw_table(QCustomPlot& plot, const Chart& chart, const Theme& theme) {
  static const Table nothing;
  return new TableDrawing(plot, chart, theme, chart.table ? *chart.table : nothing);
}

}  // namespace warpscope::gui
