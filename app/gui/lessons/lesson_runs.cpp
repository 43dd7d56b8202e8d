#include "app/gui/lessons/lesson_runs.hpp"

#include <set>

#include "app/gui/lessons/lesson_page.hpp"
#include "engine/core/errors.hpp"
#include "engine/lessons/files.hpp"

namespace warpscope::gui {

Source::Kind source_for(const Session& session, const lessons::Step& step) {
  const auto& experiment = *session.description_of(step.experiment);
  if (step.asks_for_recording) return Source::Kind::recordings;
  if (session.prefers_a_card() && !experiment.is_model) return Source::Kind::card;
  const bool is_recorded = std::ranges::all_of(step.variants(), [&](const Settings& variant) {
    return session.recordings().exactly(experiment.id, resolve(experiment.parameters, variant)) !=
           nullptr;
  });
  const bool is_free = std::ranges::any_of(
      step.controls, [](const auto& control) { return control.values.empty(); });
  return experiment.runs_on_cpu && (!is_recorded || (is_free && experiment.at_home_on_cpu))
             ? Source::Kind::cpu
             : Source::Kind::recordings;
}

std::vector<Job> jobs_for(const Session& session, const lessons::Lesson& lesson) {
  std::vector<Job> jobs;
  std::set<std::pair<std::string, Values>> seen;
  for (const auto& step : lesson.steps) {
    if (step.experiment.empty()) continue;
    const auto place = say("{file}, line {line}",
                           {{"file", lesson.file_name}, {"line", std::to_string(step.line)}});
    for (const auto& variant : step.variants()) {
      if (seen.emplace(step.experiment,
                       resolve(session.description_of(step.experiment)->parameters, variant))
              .second)
        jobs.push_back({step.experiment, variant, source_for(session, step), place});
    }
  }
  return jobs;
}

void require_handout_ending(const std::string& path) {
  if (!lower_case(path).ends_with(".html") && !lower_case(path).ends_with(".json"))
    throw BadInput(say("{file} must end in .html or .json.", {{"file", path}}));
}

std::string handout(const lessons::Lesson& lesson, const Session& session,
                    const std::string& path) {
  require_handout_ending(path);
  const Recordings recordings(lesson.runs);
  const auto run_of = [&](const lessons::Step& step, const Settings& variant) -> const Run& {
    const auto* run = recordings.nearest(
        step.experiment, resolve(session.description_of(step.experiment)->parameters, variant));
    if (!run)
      throw BadInput(say("{file} has no run of \"{id}\".",
                         {{"file", lesson.file_name}, {"id", step.experiment}}));
    if (const auto mismatch = lesson.mismatch(step, *run); !mismatch.empty())
      throw BadInput(mismatch);
    return *run;
  };
  if (lower_case(path).ends_with(".html"))
    return lesson_page(lesson, session.experiments(), run_of);
  for (const auto& step : lesson.steps) {
    for (const auto& variant : step.experiment.empty() ? std::vector<Settings>() : step.variants())
      run_of(step, variant);
  }
  return lessons::recorded_lesson(lesson);
}

}  // namespace warpscope::gui
