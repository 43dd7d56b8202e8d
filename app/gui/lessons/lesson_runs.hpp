#pragma once

#include "app/gui/session/run_queue.hpp"
#include "engine/lessons/lesson.hpp"

// Where a lesson's runs come from.
namespace warpscope::gui {

// A card if the session prefers one; else the recordings, if they have all that the step
// offers; else the CPU, if the experiment runs there.
Source::Kind source_for(const Session& session, const lessons::Step& step);

// One for each different setting that the lesson lists.
std::vector<Job> jobs_for(const Session& session, const lessons::Lesson& lesson);

// The web page, or the recorded lesson, as the path's ending asks. Throws BadInput.
std::string handout(const lessons::Lesson& lesson, const Session& session, const std::string& path);
void require_handout_ending(const std::string& path);

}  // namespace warpscope::gui
