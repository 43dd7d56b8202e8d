#pragma once

#include <QTextBrowser>

#include "app/gui/widgets/theme.hpp"
#include "engine/model/record.hpp"

namespace warpscope::gui {

// A run's findings, each with its severity, its evidence and its next step.
class FindingsView : public QTextBrowser {
 public:
  explicit FindingsView(QWidget* parent);

  void show_findings(const std::vector<Note>& findings, const Theme& theme);

 private:
  QString shown_;
};

}  // namespace warpscope::gui
