#pragma once

#include "app/gui/page/explanation_view.hpp"
#include "app/gui/page/source_tab.hpp"

namespace warpscope::gui {

// Shows the explanation and the source in place of the charts, when an experiment has not run here
// and has no recording.
class ReadingView : public QFrame {
  Q_OBJECT

 public:
  explicit ReadingView(const Theme& theme);
  // Null hides it.
  void show_experiment(const Description* description, bool can_run);

 private:
  ExplanationView* explanation_;
  SourceTab* source_;
  std::pair<const Description*, bool> shown_;
};

}  // namespace warpscope::gui
