#include "app/cli/exercise_commands.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>

#include "app/cli/engine_link.hpp"
#include "app/cli/printing.hpp"
#include "engine/base/errors.hpp"
#include "engine/base/parallel.hpp"
#include "engine/io/save_file.hpp"
#include "engine/lab/grading/marker.hpp"
#include "engine/lab/grading/submissions.hpp"
#include "engine/lab/process/sandbox.hpp"
#include "engine/results/export/tabulate.hpp"

namespace warpscope::cli {
namespace {

void tell(const Text& text) { write_all(STDERR_FILENO, printable(in_english(text)) + "\n"); }

void check_marks_file(const std::string& output, const lab::Exercise& exercise,
                      const lab::Submissions& submissions) {
  std::vector<std::string> inputs;
  inputs.reserve(submissions.found.size());
  for (const auto& one : submissions.found) inputs.push_back(one.path);
  for (const auto& [name, text] : exercise.files) {
    if (!exercise.folder.empty()) inputs.push_back(exercise.folder + "/" + name);
  }
  if (output != "-") check_output(output, inputs);
}

void tell_what_is_marked(const lab::Exercise& exercise, const lab::Submissions& submissions) {
  tell(exercise.folder.empty()
           ? say("Marking against the built-in exercise {name}.", {{"name", exercise.name}})
           : say("Marking against the exercise in {folder}.", {{"folder", exercise.folder}}));
  if (!exercise.has_solution())
    tell(
        say("It has no solution.cu, and so no hidden cases. Mark with the folder that it was "
            "handed out from."));
  for (const auto& name : submissions.left_out) tell(say("Not marked: {file}", {{"file", name}}));
}

std::string marks_as_csv(const std::vector<lab::Submission>& submissions,
                         const std::vector<lab::Grade>& grades) {
  Table table{{verbatim("file"), verbatim("passed"), verbatim("score"), verbatim("reason")}};
  for (auto submission = submissions.begin(); const auto& grade : grades)
    table.rows.push_back({printable(submission++->name),
                          std::string(grade.has_passed ? "yes" : "no"),
                          Quantity{static_cast<double>(grade.score)}, printable(grade.reason)});
  return to_csv(table);
}

void grade(const Options& options, const std::stop_token& stop) {
  const auto exercise = lab::find_exercise(options.exercise);
  const auto submissions = lab::find_submissions(options.submissions, exercise.start());
  const auto& found = submissions.found;
  check_marks_file(options.output, exercise, submissions);
  try {
    if (!options.skips_sandbox) lab::require_sandbox(stop);
  } catch (const Unavailable& missing) {
    throw Unavailable(
        say("{why} Nothing was marked. With --no-sandbox, the submissions run with your rights, "
            "and can read the solution, change your files and use the network.",
            {{"why", missing.text()}}));
  }
  tell_what_is_marked(exercise, submissions);
  const lab::Marker marker(exercise, !options.skips_sandbox, stop);
  const auto grades = marker.mark(
      found.size(), [&](std::size_t number) { return found[number].answer(); },
      [&, done = 0](std::size_t number, const lab::Grade& one) mutable {
        tell(verbatim(
            fmt::format("[{}/{}] {}: {}", ++done, found.size(), found[number].name, one.reason)));
      });
  const auto csv = marks_as_csv(found, grades);
  options.output == "-" ? print(csv) : save_file(options.output, csv);
  tell(say("{passed} of {count} passed.",
           {{"passed", std::ranges::count(grades, true, &lab::Grade::has_passed)},
            {"count", grades.size()}}));
}

void list_exercises() {
  for (const auto& exercise : lab::built_in_exercises())
    print(fmt::format("{:15} {:13} {}\n", exercise.name, exercise.lesson, exercise.title("en")));
}

void copy_exercise(const Options& options) {
  lab::save_copy(lab::find_exercise(options.exercise), options.output);
  tell(say("Copied to {folder}.", {{"folder", options.output}}));
}

void hand_out(const Options& options, const std::stop_token& stop) {
  const auto exercise = lab::find_exercise(options.exercise);
  const lab::Marker tried(exercise, false, stop);
  lab::save_without_solution(exercise, options.output);
  tell(say("{folder} has the exercise without its solution and hidden cases.",
           {{"folder", options.output}}));
}

ExitStatus status_after(const std::function<void()>& work) try {
  std::signal(SIGCHLD, SIG_DFL);  // a caller that ignores it would hide how a worker ended
  work();
  return exit_done;
} catch (const Unavailable& missing) {
  complain(missing.what());
  return exit_skipped;
} catch (const Stopped&) {
  return exit_cancelled;
}

}  // namespace

ExitStatus grade_command(const Options& options) {
  // A closed pipe for the progress must not lose the marks.
  if (options.output != "-") std::signal(SIGPIPE, SIG_IGN);
  return status_after([&] { grade(options, stop_on_signal()); });
}

ExitStatus exercise_command(const Options& options) {
  return status_after([&] {
    if (options.exercise.empty()) return list_exercises();
    options.hands_out ? hand_out(options, stop_on_signal()) : copy_exercise(options);
  });
}

}  // namespace warpscope::cli
