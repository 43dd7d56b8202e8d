#pragma once

#include <QTextBrowser>

#include "engine/model/description.hpp"

namespace warpscope::gui {

// An experiment's text, followed by the notes of a run.
class ExplanationView : public QTextBrowser {
  Q_OBJECT

 public:
  ExplanationView();
  void show_text(const Description* description, const QStringList& notes, bool keeps_place);
};

}  // namespace warpscope::gui
