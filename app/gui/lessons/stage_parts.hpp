#pragma once

#include <QAbstractButton>
#include <QTextBrowser>

#include "app/gui/widgets/theme.hpp"
#include "engine/lessons/lesson.hpp"

namespace warpscope::gui {

// Markdown in the largest type that fits.
class FittedText : public QTextBrowser {
 public:
  FittedText();
  void show_markdown(const QString& markdown, lessons::Placeholders placeholders);

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  void fit();
};

// A button whose text wraps, behind the digit that presses it.
class AnswerButton : public QAbstractButton {
 public:
  AnswerButton(int number, const Theme& theme);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  int number_;
  const Theme& theme_;
};

}  // namespace warpscope::gui
