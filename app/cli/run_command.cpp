#include "app/cli/run_command.hpp"

#include <algorithm>
#include <csignal>
#include <thread>

#include "app/cli/printing.hpp"
#include "app/cli/requests.hpp"
#include "engine/core/errors.hpp"
#include "engine/core/save_file.hpp"
#include "engine/results/result_file.hpp"

namespace warpscope::cli {
namespace {

// The first signal asks the run to stop, so that what was measured is saved. A second one ends the
// process, in case the card hangs.
std::stop_token stop_on_signal() {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGINT);
  sigaddset(&signals, SIGTERM);
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  const std::stop_source source;
  std::thread([signals, source] {
    int signal = 0;
    sigwait(&signals, &signal);
    source.request_stop();
    // `timeout` and some shells deliver one signal twice in a row.
    const auto first = std::chrono::steady_clock::now();
    while (std::chrono::steady_clock::now() - first < std::chrono::milliseconds(300)) {
      sigwait(&signals, &signal);
    }
    std::_Exit(exit_cancelled);
  }).detach();
  return source.get_token();
}

Run run_one(Engine& engine, const Request& request, const std::stop_token& stop) {
  Run run;
  engine.run(request, {[&](Record record) {
                         if (const auto* progress = std::get_if<Progress>(&record))
                           show_progress(*progress);
                         run.apply(std::move(record));
                       },
                       stop});
  show_progress({});
  return run;
}

// Empty for a sweep of words, or one that did not get far.
std::string sweep_table(const std::vector<Run>& runs, const std::string& sweep) {
  try {
    return table_of(compare::Sweep::of(runs, sweep.substr(0, sweep.find('='))));
  } catch (const BadInput&) {
    return "";
  }
}

ExitStatus status_of(const std::vector<Run>& runs, bool is_suite) {
  const auto count = [&](Status status) {
    return std::ranges::count(runs, status, [](const Run& run) { return run.end.status; });
  };
  if (count(Status::cancelled) > 0) return exit_cancelled;
  if (count(Status::failed) > 0) {
    const auto bad_inputs =
        std::ranges::count_if(runs, [](const Run& run) { return run.end.bad_input; });
    return !is_suite && bad_inputs == count(Status::failed) ? exit_bad_input : exit_failed;
  }
  return count(Status::done) > 0 ? exit_done : exit_skipped;
}

}  // namespace

ExitStatus run_command(const Options& options, Engine& engine) {
  const auto stop = stop_on_signal();
  const auto requests = plan_requests(options, engine);
  std::vector<Run> runs;
  for (const auto& request : requests) {
    const auto& run = runs.emplace_back(run_one(engine, request, stop));
    if (run.end.status != Status::done) {
      const auto* outcome = run.end.status == Status::skipped ? " was skipped. " : ": ";
      const bool named = requests.size() > 1 || run.end.status == Status::skipped;
      complain((named ? request.experiment + outcome : "") + in_english(run.end.reason));
    }
    // Findings matter most when a run has failed, and a monitor ends by being stopped.
    const bool has_news = run.end.status == Status::done || !run.findings().empty() ||
                          (run.end.status == Status::cancelled && !run.sentence().empty());
    if (has_news && options.output != "-")
      print((runs.size() > 1 ? "\n" : "") +
            summary_of(run, &engine.find(request.experiment).description));
    if (run.end.status == Status::cancelled) break;
  }

  if (runs.size() > 1 && options.output != "-") print(tally_of(runs));
  if (!options.sweep.empty() && options.output != "-") print(sweep_table(runs, options.sweep));
  const bool ran_on_cpu = lower_case(options.device) == "auto" && engine.survey().cards.empty();
  if (ran_on_cpu && runs.back().end.status == Status::done &&
      runs.back().start.origin == Origin::measured) {
    complain(in_english(say("{why} This ran on the CPU.", {{"why", engine.survey().why_none}})));
  }
  if (options.output == "-") {
    print(results_to_json(runs));
  } else if (!options.output.empty()) {
    save_file(options.output, results_to_json(runs));
  }
  const auto status = status_of(runs, !options.suite.empty());
  const auto warns = [](const Run& run) { return std::ranges::any_of(run.notes, &Note::warns); };
  if (status != exit_done || options.fail_on != "warning" || std::ranges::none_of(runs, warns))
    return status;
  complain(in_english(say("There were warnings, and --fail-on warning was given.")));
  return exit_failed;
}

}  // namespace warpscope::cli
