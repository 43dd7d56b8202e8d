#pragma once

#include <QStringList>

namespace warpscope::gui {

// `warpscope plot`, given the words after the program's name. Throws BadInput or Failure.
void plot_command(const QStringList& arguments);

}  // namespace warpscope::gui
