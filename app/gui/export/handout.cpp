#include "app/gui/export/handout.hpp"

#include "app/gui/export/lesson_page.hpp"
#include "app/gui/state/lesson_runs.hpp"
#include "engine/base/errors.hpp"
#include "engine/lessons/files.hpp"

namespace warpscope::gui {

void require_handout_ending(const std::string& path) {
  if (!lower_case(path).ends_with(".html") && !lower_case(path).ends_with(".json"))
    throw BadInput(say("{file} must end in .html or .json.", {{"file", path}}));
}

std::string handout(const lessons::Lesson& lesson, const std::vector<Description>& experiments,
                    const std::string& path) {
  require_handout_ending(path);
  const auto own = recordings_for(lesson, {});
  const auto asked_for = recordings_for(lesson, {.asks_for_recording = true});
  const auto run_of = [&](const lessons::Step& step, const Settings& variant) -> const Run& {
    const auto* run =
        (step.asks_for_recording ? asked_for : own)
            .nearest(step.experiment,
                     resolve(find_description(experiments, step.experiment)->parameters, variant));
    if (!run)
      throw BadInput(say("{file} has no run of \"{id}\".",
                         {{"file", lesson.file_name}, {"id", step.experiment}}));
    if (const auto mismatch = lesson.mismatch(step, *run); !mismatch.empty())
      throw BadInput(mismatch);
    return *run;
  };
  if (lower_case(path).ends_with(".html")) return lesson_page(lesson, experiments, run_of);
  for (const auto& step : lesson.steps) {
    for (const auto& variant : step.experiment.empty() ? std::vector<Settings>() : step.variants())
      run_of(step, variant);
  }
  return lessons::recorded_lesson(lesson);
}

}  // namespace warpscope::gui
