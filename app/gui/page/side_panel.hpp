#pragma once

#include <QScrollArea>
#include <QTabWidget>

#include "app/gui/page/explanation_view.hpp"
#include "app/gui/page/source_tab.hpp"
#include "app/gui/state/session.hpp"

namespace warpscope::gui {

// The controls, above the Explain, Source, Data and Runs tabs.
class SidePanel : public QWidget {
  Q_OBJECT

 public:
  SidePanel(Session& session, const Theme& theme, QWidget* runs);
  void apply_theme() { source_->apply_theme(); }

 signals:
  // Code and tables need more width than prose.
  void wants_width(bool wide);

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;
  void resizeEvent(QResizeEvent* /*event*/) override { fit_controls(); }

 private:
  void show_texts();
  void fit_controls();

  Session& session_;
  QScrollArea* controls_;
  ExplanationView* explanation_;
  SourceTab* source_;
  const Description* shown_for_ = nullptr;
  QStringList shown_notes_;
  bool shows_prose_ = true;
};

}  // namespace warpscope::gui
