#include <set>

#include "app/gui/charts/drawing.hpp"
#include "app/gui/words.hpp"
#include "engine/core/numbers.hpp"
#include "engine/results/tabulate.hpp"

namespace warpscope::gui {
namespace {

class Timeline : public Drawing {
 public:
  Timeline(QCustomPlot& plot, const Chart& chart, const Theme& theme)
      : Drawing(plot, chart, theme) {
    plot.yAxis->setRangeReversed(true);
    plot.yAxis->grid()->setVisible(false);
  }

  std::pair<QCPRange, QCPRange> fitted() const override {
    Extent across(chart_.x);
    Extent down(chart_.y);
    include_marks(across, down);
    double last_lane = 0;
    for (const auto& span : chart_.spans) {
      across.include(span.start);
      across.include(span.end);
      last_lane = std::max<double>(last_lane, span.lane);
    }
    return {across.padded(0.01, 0.03), {-0.6, last_lane + 0.6}};
  }

  std::vector<LegendEntry> legend() const override {
    std::set<Span::Kind> kinds;
    std::set<int> cards;
    for (const auto& span : chart_.spans) {
      kinds.insert(span.kind);
      if (chart_.coloured_by_card) cards.insert(span.device);
    }
    std::vector<LegendEntry> entries;
    entries.reserve(kinds.size() + cards.size() + 1);
    for (const int card : cards)
      entries.push_back(
          swatch(translated(say("card {card}", {{"card", card}})), theme_.colour_of_card(card)));
    for (const auto kind : kinds) {
      entries.push_back(swatch(
          translated(span_name(kind)),
          cards.size() > 1 ? shaded(theme_.muted, kind)
                           : colour_of({.kind = kind, .device = chart_.spans.front().device})));
    }
    if (!chart_.spans.empty() && chart_.spans.front().issued) {
      entries.push_back({translated(say("issued, and waiting")), waiting_pen()});
    }
    return entries;
  }

  QString describe(QPointF pixel) const override {
    for (const double reach : {0, 3}) {  // a thin span can be hit from beside it
      for (const auto& span : chart_.spans) {
        if (box_of(span).adjusted(-reach, -reach, reach, reach).contains(pixel))
          return describe(span);
      }
    }
    return {};
  }

  bool covers(const QRectF& pixels) const override {
    return std::ranges::any_of(chart_.spans,
                               [&](const Span& span) { return box_of(span).intersects(pixels); });
  }

 protected:
  void draw(QCPPainter* painter) override {
    painter->setFont(Theme::font(chart_type_size));
    const QRectF view = clipRect();
    std::map<int, double> lane_free;
    for (const auto& span : chart_.spans) {
      const auto box = box_of(span);
      const double waited_from = std::max(span.issued.value_or(span.start), lane_free[span.lane]);
      lane_free[span.lane] = span.end;
      const double left = std::max(view.left(), to_pixel(waited_from, 0).x());
      const double right = std::min(view.right(), box.left());
      if (right - left > 3) {
        painter->setPen(waiting_pen());
        painter->drawLine(QLineF(left, box.center().y(), right, box.center().y()));
      }
      if (box.intersects(view)) draw_span(painter, span, box.intersected(view));
    }
  }

 private:
  void draw_span(QCPPainter* painter, const Span& span, const QRectF& box) const {
    const auto colour = colour_of(span);
    painter->fillRect(box.width() > 4 ? box.adjusted(0, 0, -1, 0) : box, colour);
    if (box.height() < chart_type_size + 2) return;
    const auto name = translated(span_name(span.kind));
    if (painter->fontMetrics().horizontalAdvance(name) + 8 > box.width()) return;
    painter->setPen(Theme::text_on(colour));
    painter->drawText(box, Qt::AlignCenter, name);
  }

  QString describe(const Span& span) const {
    const double duration = span.end - span.start;
    const auto& unit = chart_.x.unit;
    const std::vector<Argument> values{
        {"duration", duration, unit},
        {"start", span.start, unit},
        {"size", span.bytes, "B"},
        {"rate", gigabytes_per_second(span.bytes, duration), "GB/s"}};
    QStringList lines{with_origin(span_name(span.kind), chart_.origin) + ", " +
                          translated(category_at(chart_.y, span.lane)),
                      translated(say("{duration}, from {start} on", values))};
    if (span.bytes > 0 && duration > 0 && unit == "ms")
      lines << translated(say("{size} at {rate}", values));
    if (span.issued) {
      lines << translated(
          say("issued by {call} at {time}", {{"call", span.call}, {"time", *span.issued, unit}}));
    }
    return lines.join('\n');
  }

  QRectF box_of(const Span& span) const {
    QRectF box(to_pixel(span.start, span.lane - 0.32), to_pixel(span.end, span.lane + 0.32));
    constexpr double tallest = 64;
    const double surplus = std::max(0.0, box.height() - tallest) / 2;
    box.setWidth(std::max(1.0, box.width()));
    return box.adjusted(0, surplus, 0, -surplus);
  }

  // Where the colour is the card's, the shade tells the kind.
  QColor shaded(const QColor& colour, Span::Kind kind) const {
    return kind == Span::Kind::kernel   ? theme_.text
           : kind == Span::Kind::upload ? colour
                                        : theme_.faded(colour, 0.45);
  }

  QColor colour_of(const Span& span) const {
    if (chart_.coloured_by_card) return shaded(theme_.colour_of_card(span.device), span.kind);
    constexpr std::array roles{Role::upload, Role::kernel, Role::download, Role::baseline};
    return theme_.colour_of(roles.at(static_cast<std::size_t>(span.kind)));
  }

  QPen waiting_pen() const { return {theme_.faded(theme_.muted, 0.7), 1, Qt::DotLine}; }
};

}  // namespace

Drawing* draw_timeline(QCustomPlot& plot, const Chart& chart, const Theme& theme) {
  return new Timeline(plot, chart, theme);
}

}  // namespace warpscope::gui
