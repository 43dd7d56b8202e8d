#pragma once

#include <QComboBox>
#include <QPlainTextEdit>
#include <QSyntaxHighlighter>

#include "app/gui/widgets/theme.hpp"
#include "engine/model/description.hpp"

namespace warpscope::gui {

// The code that an experiment runs.
class SourceTab : public QWidget {
  Q_OBJECT

 public:
  explicit SourceTab(const Theme& theme);
  void show_sources(const std::vector<SourceFile>& sources);
  // Marks the lines whose comment names a parameter with its present value, as in "[order depth]".
  void mark_lines(const Values& values);
  void apply_theme();

 private:
  void show_marks();

  const Theme& theme_;
  Values values_;
  QComboBox* files_;
  QPlainTextEdit* code_;
  QSyntaxHighlighter* highlighter_;
};

}  // namespace warpscope::gui
