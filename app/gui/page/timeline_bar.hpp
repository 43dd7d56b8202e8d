#pragma once

#include <QVariantAnimation>

#include "app/gui/charts/chart_view.hpp"
#include "app/gui/widgets/widgets.hpp"

namespace warpscope::gui {

// Below a timeline: what it or the selection says, and the ways of looking at it.
class TimelineBar : public QWidget {
  Q_OBJECT

 public:
  explicit TimelineBar(ChartView& view);

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  QPushButton* add_switch(const QString& text, const char* name, const QString& help);
  void play(bool on);

  ChartView& view_;
  ElidedLabel* explanation_;
  QVariantAnimation sweep_;
};

}  // namespace warpscope::gui
