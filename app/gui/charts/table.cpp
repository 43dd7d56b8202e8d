#include <numeric>

#include "app/gui/charts/drawing.hpp"
#include "app/gui/charts/timeline/wording.hpp"
#include "app/gui/text/translation.hpp"

namespace warpscope::gui {
namespace {

constexpr double longest_short_word = 95;

double width_on_two_lines(const std::vector<double>& words, double space) {
  const double whole = std::accumulate(words.begin(), words.end(), 0.0) +
                       space * static_cast<double>(words.size() - 1);
  double least = whole;
  for (double first = -space; const double word : words) {
    first += space + word;
    least = std::min(least, std::max(first, whole - first - space));
  }
  return least;
}

// Line n of the table lies from n to n + 1 on hidden axes, with the header as line 0, so that a
// long table scrolls as any chart pans.
class TableDrawing : public Drawing {
 public:
  TableDrawing(QCustomPlot& plot, const Chart& chart, const Theme& theme, const Table& table,
               std::optional<TableOrder> order)
      : Drawing(plot, chart, theme), table_(table), unit_(table), order_(order) {
    plot.xAxis->setVisible(false);
    plot.yAxis->setVisible(false);
    plot.yAxis->setRangeReversed(true);
    for (int column = 0; column < columns(); ++column)
      edges_.push_back(edges_.back() + widths_.emplace_back(needs_of(column)).back());
  }

  std::pair<QCPRange, QCPRange> fitted() const override {
    return {{0, std::max(1.0, edges_.back())}, {0, 1.0 * std::max(lines(), 6)}};
  }

  QString describe(QPointF pixel) const override {
    const auto place = from_pixel(pixel);
    if (!QRectF(0, 0, edges_.back() - 1e-6, lines() - 1e-6).contains(place)) return {};
    const int column =
        static_cast<int>(std::ranges::upper_bound(edges_, place.x()) - edges_.begin() - 1);
    const bool is_heading = place.y() < mParentPlot->yAxis->range().lower + 1;
    return in_lines(is_heading ? translated(table_.columns[column])
                               : cell_text(table_.rows[static_cast<int>(place.y()) - 1][column]));
  }

  // The headings come first, as they lie over a row that has scrolled under them.
  std::vector<Target> targets() const override {
    std::vector<Target> all;
    const double top = mParentPlot->yAxis->range().lower;
    for (int column = 0; column < columns() && lines() > 2; ++column)
      all.emplace_back(QRectF(to_pixel(edges_[column], top), to_pixel(edges_[column + 1], top + 1)),
                       column);
    for (int line = 1; line < lines() && has_names(); ++line) {
      if (const auto* name = std::get_if<std::string>(&table_.rows[line - 1].front()))
        all.push_back({{to_pixel(0, line), to_pixel(edges_.back(), line + 1)},
                       TimelineLink{.name = *name, .names = table_.names}});
    }
    return all;
  }

 protected:
  void draw(QCPPainter* painter) override {
    const auto shown = mParentPlot->yAxis->range();
    share_out((to_pixel(edges_.back(), 0).x() - to_pixel(0, 0).x()) * chart_type_size /
              least_type_size);
    const bool is_small_figure = theme_.is_exported && clipRect().width() < narrow_plot;
    const double largest = chart_type_size + (is_small_figure ? -1 : 1);
    for (int line = lines() - 1; line >= 0; --line) {
      const double top = line == 0 ? shown.lower : line;  // the header stays in view
      const QRectF strip(to_pixel(0, top), to_pixel(edges_.back(), top + 1));
      if (!strip.intersects(clipRect()) || (theme_.is_exported && top + 0.5 > shown.upper))
        continue;
      if (line == 0) painter->fillRect(strip, theme_.surface);
      painter->setPen(QPen(theme_.grid, 1));
      painter->drawLine(QLineF(strip.bottomLeft(), strip.bottomRight()));
      if (strip.height() < 7) continue;
      const double fitting =
          std::max<double>(least_type_size, chart_type_size * strip.width() / edges_.back());
      const auto size = static_cast<int>(std::min({largest, fitting, strip.height() - 2}));
      painter->setFont(Theme::font(size, line == 0 ? QFont::DemiBold : QFont::Normal));
      painter->setPen(line == 0 ? theme_.muted : theme_.text);
      for (int column = 0; column < columns(); ++column) {
        const QRectF cell(to_pixel(edges_[column], top), to_pixel(edges_[column + 1], top + 1));
        // Where all but the names are figures, they line up on the right.
        const bool is_on_right = has_names() && column > 0;
        draw_cell(painter, cell.adjusted(3, 0, is_on_right ? -9 : -3, 0), text_at(line, column),
                  is_number(line, column), is_on_right ? Qt::AlignRight : Qt::AlignLeft);
      }
    }
    if (shown.size() >= lines() || theme_.is_exported) return;
    const QRectF view = clipRect();
    painter->fillRect(QRectF(view.right() - 4, view.top() + view.height() * shown.lower / lines(),
                             4, view.height() * shown.size() / lines()),
                      theme_.faded(theme_.muted, 0.5));
  }

 private:
  // Four widths of a column, from least to most: enough to keep its short words whole, to fit each
  // text on two lines, to keep all its words whole, and to fit each text on one line.
  using Widths = std::array<double, 4>;

  // They follow the column's longest texts. A number is one word.
  Widths needs_of(int column) const {
    const QFontMetricsF metrics(Theme::font(chart_type_size, QFont::DemiBold));
    double whole = 0;
    double word = 0;
    double half = 0;
    for (int line = 0; line < std::min(lines(), 200); ++line) {
      const auto text = text_at(line, column).left(400);
      whole = std::max(whole, std::min(metrics.horizontalAdvance(text), 400.0) + 24);
      std::vector<double> words;
      for (const auto& part : is_number(line, column) ? QStringList(text) : text.split(' '))
        words.push_back(metrics.horizontalAdvance(part));
      word = std::clamp(std::ranges::max(words) + 12, word, whole);
      half = std::clamp(width_on_two_lines(words, metrics.horizontalAdvance(' ')) + 8, half, whole);
    }
    const double short_word = std::min(word, longest_short_word);
    // A program's names can be of any length, so they get what the figures and their headings
    // leave.
    if (has_names())
      return column == 0 ? Widths{short_word, short_word, word, whole}
                         : Widths{word + 8, whole - 4, whole - 4, whole};
    const double two_lines = std::max(short_word, word > short_word ? 0.55 * whole : half);
    return {short_word, two_lines, std::max(word, two_lines), whole};
  }

  bool is_number(int line, int column) const {
    return line > 0 && (std::holds_alternative<Quantity>(table_.rows[line - 1][column]) ||
                        (has_names() && column > 0));
  }

  // All columns reach one of those widths before any column grows towards the next.
  void share_out(double room) {
    Widths total{};
    for (const auto& needs : widths_)
      std::ranges::transform(total, needs, total.begin(), std::plus());
    std::size_t met = 0;
    while (met + 2 < total.size() && total[met + 1] <= room) ++met;
    const double ease =
        std::clamp((room - total[met]) / std::max(1.0, total[met + 1] - total[met]), 0.0, 1.0);
    const double stretch = edges_.back() / std::lerp(total[met], total[met + 1], ease);
    for (int column = 0; column + 1 < columns(); ++column) {
      const auto& needs = widths_[column];
      edges_[column + 1] = edges_[column] + stretch * std::lerp(needs[met], needs[met + 1], ease);
    }
  }

  // It wraps if the row has the height, and else ends in "…".
  static void draw_cell(QCPPainter* painter, const QRectF& cell, const QString& text,
                        bool is_number, Qt::Alignment side) {
    QTextOption wrapping(side | Qt::AlignVCenter);
    for (const auto mode : {QTextOption::WordWrap, QTextOption::WrapAtWordBoundaryOrAnywhere,
                            QTextOption::WrapAnywhere}) {
      if (is_number && mode != QTextOption::WordWrap) break;  // a part would read as another number
      wrapping.setWrapMode(mode);
      const auto needed = painter->boundingRect(cell, text.left(400), wrapping);
      if (needed.height() <= cell.height() + 1 && needed.width() <= cell.width() &&
          text.size() <= 400)
        return painter->drawText(cell, text, wrapping);
    }
    painter->drawText(
        cell, static_cast<int>(side | Qt::AlignVCenter),
        QFontMetricsF(painter->font()).elidedText(text, Qt::ElideRight, cell.width()));
  }

  int columns() const { return static_cast<int>(table_.columns.size()); }
  int lines() const { return static_cast<int>(table_.rows.size()) + 1; }

  bool has_names() const { return table_.names != Table::Names::plain && columns() > 0; }

  QString text_at(int line, int column) const {
    if (line > 0) return shown_text(table_, line - 1, column, unit_);
    auto heading = translated(table_.columns[column]);
    if (!order_ || order_->column != column) return heading;
    return heading + (order_->is_descending ? " ↓" : " ↑");
  }

  const Table& table_;
  ShownUnit unit_;
  std::optional<TableOrder> order_;
  std::vector<Widths> widths_;
  std::vector<double> edges_{0};
};

}  // namespace

Drawing* draw_table(QCustomPlot& plot, const Chart& chart, const Theme& theme,
                    std::optional<TableOrder> order) {
  static const Table nothing;
  return new TableDrawing(plot, chart, theme, chart.table ? *chart.table : nothing, order);
}

}  // namespace warpscope::gui
