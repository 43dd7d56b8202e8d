#pragma once

#include <QStringList>

// The commands that need no display. Each takes the words after the program's name, without its
// own, and throws BadInput or Failure.
namespace warpscope::gui {

void plot_command(const QStringList& arguments);
void report_command(const QStringList& arguments);
void lesson_command(const QStringList& arguments);

}  // namespace warpscope::gui
