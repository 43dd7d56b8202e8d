#pragma once

namespace warpscope::gui {

// Call it before any setting is read. The file gets the ending ".damaged", and the defaults hold.
void set_damaged_settings_aside();

}  // namespace warpscope::gui
