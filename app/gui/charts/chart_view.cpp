#include "app/gui/charts/chart_view.hpp"

#include "app/gui/charts/plot.hpp"
#include "app/gui/text/translation.hpp"

namespace warpscope::gui {
namespace {

bool is_slow_to_index(const Trace& trace) {
  constexpr std::size_t most_at_once = 50'000;  // which takes a few milliseconds
  return trace.spans().size() + trace.calls().size() + trace.ranges().size() > most_at_once;
}

}  // namespace

ChartView::ChartView(QWidget* parent)
    : QWidget(parent), plot_(new Plot(this)), navigator_(new TimelineNavigator(*this, *plot_)) {
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins({});
  layout->addWidget(plot_);
  plot_->setAttribute(Qt::WA_TransparentForMouseEvents);
  plot_->setFocusPolicy(Qt::NoFocus);
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  setMinimumSize(120, 100);
  setFocusPolicy(Qt::StrongFocus);
  setMouseTracking(true);
  zoom_report_.setSingleShot(true);
  zoom_report_.setInterval(50);
  connect(&zoom_report_, &QTimer::timeout, this, &ChartView::report_zoom);
  connect(plot_, &QCustomPlot::afterReplot, this, &ChartView::fit_height, Qt::QueuedConnection);
}

void ChartView::showEvent(QShowEvent* /*event*/) {
  if (!awaiting_show_) return;
  const auto [chart, theme] = std::move(*awaiting_show_);
  awaiting_show_.reset();
  show_chart(chart, theme);
}

void ChartView::show_chart(const Chart& chart, const Theme& theme) {
  setAccessibleName(translated(chart.title));
  if (!isVisible()) {
    awaiting_index_.reset();
    awaiting_show_ = {chart, theme};
    // An earlier trace may be large.
    if (chart.trace.identity() != plot_->chart().trace.identity()) draw_chart({}, theme);
    return;
  }
  if (chart.trace.identity() != indexed_trace_ && is_slow_to_index(chart.trace))
    return index_in_background(chart, theme);
  awaiting_index_.reset();
  draw_chart(chart, theme);
}

// Meanwhile the axes stand empty.
void ChartView::index_in_background(const Chart& chart, const Theme& theme) {
  const bool is_under_way =
      awaiting_index_ && awaiting_index_->first.trace.identity() == chart.trace.identity();
  awaiting_index_ = {chart, theme};
  if (is_under_way) return;
  auto empty = chart;
  empty.trace = {};
  empty.retimed.reset();
  draw_chart(empty, theme);
  indexing_.start([this, trace = chart.trace, by_engine = plot_->timeline_state().by_engine] {
    trace::analyse(trace);
    trace.derived<trace::IdleGaps>();
    trace.derived<TimelineIndex>();
    if (by_engine) trace.derived<EngineLanes>();
    QMetaObject::invokeMethod(this, [this, identity = trace.identity()] {
      if (!awaiting_index_ || awaiting_index_->first.trace.identity() != identity) return;
      indexed_trace_ = identity;
      const auto [ready, colours] = *awaiting_index_;
      show_chart(ready, colours);
    });
  });
}

void ChartView::draw_chart(const Chart& chart, const Theme& theme) {
  const auto old_fit = plot_->drawing().fitted();
  const auto old_view = plot_->xAxis->range();
  const auto old_binding = plot_->chart().binding;
  const bool is_same_trace =
      !chart.trace.spans().empty() && chart.trace.identity() == plot_->chart().trace.identity();
  const bool was_retimed = plot_->chart().retimed != nullptr;
  plot_->show_chart(chart, theme);
  // A zoom stays while the run fills in, but means nothing on data of another extent.
  const double change = plot_->drawing().fitted().first.size() / old_fit.first.size();
  if (user_set_range_ && !is_same_trace && (change < 0.7 || change > 1.4)) range_changed(false);
  if (!user_set_range_) fit_plot();
  // While a factor is dragged, the view widens for a longer prediction but does not swing back.
  if (!user_set_range_ && is_same_trace && was_retimed && chart.retimed)
    plot_->xAxis->setRange(plot_->xAxis->range().expanded(old_view));
  if (gesture_ == Gesture::dragging_marker && old_binding)
    plot_->move_marker(old_binding->marker_at);
  navigator_->follow_chart();
  plot_->redraw();
}

void ChartView::set_compact(bool compact) {
  if (std::exchange(is_compact_, compact) == compact) return;
  setSizePolicy(QSizePolicy::Ignored, compact ? QSizePolicy::Fixed : QSizePolicy::Ignored);
  setMinimumHeight(100);
  setMaximumHeight(QWIDGETSIZE_MAX);
  fit_height();
}

void ChartView::fit_height() {
  if (!is_compact_) return;
  const auto bars = static_cast<int>(chart().x.categories.size());
  setFixedHeight(plot_->annotations().legend_height() + 12 +
                 (window()->height() < 900 ? 22 : 36) * bars);
}

const Chart& ChartView::chart() const {
  return awaiting_show_ ? awaiting_show_->first : plot_->chart();
}

QPoint ChartView::pixel_of(double x, double y) const {
  return plot_->drawing().to_pixel(x, y).toPoint();
}

QRectF ChartView::range_in_view() const {
  const auto across = plot_->xAxis->range();
  const auto up = plot_->yAxis->range();
  return {across.lower, up.lower, across.size(), up.size()};
}

void ChartView::conceal(bool concealed) {
  plot_->conceal(concealed);
  setCursor(concealed ? Qt::CrossCursor : Qt::ArrowCursor);
  plot_->redraw();
}

bool ChartView::is_concealed() const { return plot_->is_concealed(); }

void ChartView::clear_sketch() {
  plot_->sketch().clear();
  plot_->redraw();
}

void ChartView::show_by_engine(bool on) {
  const auto show = [this, on] {
    navigator_->change([on](TimelineState& state) { state.by_engine = on; });
  };
  if (!is_slow_to_index(chart().trace)) return show();
  indexing_.start([this, show, trace = chart().trace] {
    trace.derived<EngineLanes>();
    QMetaObject::invokeMethod(this, show);
  });
}

void ChartView::show_time(Interval time) {
  plot_->xAxis->setRange(time.start, time.end);
  range_changed(true);
}

void ChartView::fit() {
  fit_plot();
  range_changed(false);
}

// A long table shows as many lines as can be read, and scrolls.
void ChartView::fit_plot() {
  plot_->fit();
  const auto& table = plot_->chart().table;
  if (!table) return;
  constexpr double lowest_row = 23;
  constexpr double highest_row = 34;
  constexpr double most_stretch = 2.5;
  const auto needed = range_in_view().size();
  // It is not spread over a large card, unless its texts need the height to wrap.
  const bool wraps = table->names == Table::Names::plain && needed.width() > width();
  plot_->xAxis->setRangeUpper(std::max(needed.width(), width() / most_stretch));
  plot_->yAxis->setRangeUpper(std::clamp(needed.height(),
                                         wraps ? 0 : std::floor(height() / highest_row),
                                         std::floor(height() / lowest_row)));
}

void ChartView::resizeEvent(QResizeEvent* /*event*/) {
  if (plot_->chart().table) return fit();  // as the height says how many lines it shows
  if (!user_set_range_) fit_plot();
}

void ChartView::range_changed(bool by_user) {
  user_set_range_ = by_user;
  if (!zoom_report_.isActive()) zoom_report_.start();
  plot_->redraw();
}

void ChartView::report_zoom() {
  const auto parameter = chart().binding.value_or(Binding()).zoom;
  const auto view = range_in_view();
  if (parameter.empty()) return;
  emit zoomed(parameter, user_set_range_
                             ? Area{view.left(), view.top(), view.right(), view.bottom()}.text()
                             : "");
}

}  // namespace warpscope::gui
