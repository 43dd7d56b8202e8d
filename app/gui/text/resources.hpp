#pragma once

#include <QString>

namespace warpscope::gui {

// Makes the files that are built into the program readable, as ":/NAME".
void load_resources();
QString resource_text(const QString& name);

}  // namespace warpscope::gui
