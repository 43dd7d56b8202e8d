#pragma once

#include "engine/lessons/lesson.hpp"

namespace warpscope::gui {

// The web page, or the recorded lesson, as the path's ending asks. Throws BadInput.
std::string handout(const lessons::Lesson& lesson, const std::vector<Description>& experiments,
                    const std::string& path);
void require_handout_ending(const std::string& path);

}  // namespace warpscope::gui
