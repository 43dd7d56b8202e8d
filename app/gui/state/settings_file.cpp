#include "app/gui/state/settings_file.hpp"

#include <QSettings>

#include "engine/io/save_file.hpp"

namespace warpscope::gui {

void set_damaged_settings_aside() {
  QSettings settings;
  settings.allKeys();  // a part is parsed only when it is asked for
  settings.sync();
  if (settings.status() == QSettings::FormatError) set_aside(settings.fileName().toStdString());
}

}  // namespace warpscope::gui
