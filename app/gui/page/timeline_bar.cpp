#include "app/gui/page/timeline_bar.hpp"

#include <QHBoxLayout>

namespace warpscope::gui {

TimelineBar::TimelineBar(ChartView& view)
    : view_(view), explanation_(new ElidedLabel(12, QFont::Normal, "muted")) {
  explanation_->setObjectName("explanation");
  explanation_->setMaximumHeight(4 * explanation_->fontMetrics().lineSpacing() + 2);
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins(4, 0, 0, 0);
  row->setSpacing(0);
  row->addWidget(explanation_, 1);
  auto* engines = add_switch(
      tr("By engine"), "byEngine",
      tr("Shows one row for each copy or compute engine, instead of one for each stream"));
  auto* critical =
      add_switch(tr("Critical path"), "criticalPath",
                 tr("Highlights the chain of dependent operations that sets the total time"));
  auto* playing =
      add_switch(tr("Play"), "play", tr("Replays the visible part of the timeline in slow motion"));
  connect(engines, &QPushButton::toggled, this, [this](bool on) {
    view_.change_timeline([on](TimelineState& state) { state.by_engine = on; });
  });
  connect(critical, &QPushButton::toggled, this, [this](bool on) {
    view_.change_timeline([on](TimelineState& state) { state.shows_critical_path = on; });
  });
  connect(playing, &QPushButton::toggled, this, &TimelineBar::play);
  connect(&view, &ChartView::explanation_changed, explanation_, &QLabel::setText);

  sweep_.setDuration(8000);
  connect(&sweep_, &QVariantAnimation::valueChanged, this, [this](const QVariant& time) {
    if (sweep_.state() == QAbstractAnimation::Running)
      view_.change_timeline([&](TimelineState& state) { state.playhead = time.toDouble(); });
  });
  connect(&sweep_, &QVariantAnimation::finished, playing, &QPushButton::toggle);
}

void TimelineBar::resizeEvent(QResizeEvent* /*event*/) {
  constexpr int width_for_one_line = 620;
  explanation_->setWordWrap(width() < width_for_one_line);
}

QPushButton* TimelineBar::add_switch(const QString& text, const char* name, const QString& help) {
  auto* button = make_button(text, name, "link");
  button->setCheckable(true);
  button->setFont(Theme::font(12));
  button->setToolTip(help);
  layout()->addWidget(button);
  return button;
}

void TimelineBar::play(bool on) {
  sweep_.stop();
  view_.change_timeline([](TimelineState& state) { state.playhead.reset(); });
  sweep_.setStartValue(view_.range_in_view().left());
  sweep_.setEndValue(view_.range_in_view().right());
  if (on) sweep_.start();
}

}  // namespace warpscope::gui
