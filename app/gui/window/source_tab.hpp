#pragma once

#include <QComboBox>
#include <QPlainTextEdit>
#include <QSyntaxHighlighter>

#include "app/gui/theme.hpp"
#include "engine/core/experiment.hpp"

namespace warpscope::gui {

// The code that an experiment runs.
class SourceTab : public QWidget {
  Q_OBJECT

 public:
  explicit SourceTab(const Theme& theme);
  void show_sources(const std::vector<SourceFile>& sources);
  void apply_theme() { highlighter_->rehighlight(); }

 private:
  QComboBox* files_;
  QPlainTextEdit* code_;
  QSyntaxHighlighter* highlighter_;
};

}  // namespace warpscope::gui
