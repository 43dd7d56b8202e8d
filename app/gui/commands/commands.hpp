#pragma once

#include <QStringList>

// The commands that need no display. Each takes the program's arguments without the command's own
// name, and throws BadInput or Failure.
namespace warpscope::gui {

void plot_command(const QStringList& arguments);
void report_command(const QStringList& arguments);
void lesson_command(const QStringList& arguments);

}  // namespace warpscope::gui
