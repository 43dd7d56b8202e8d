#include "app/cli/engine_link.hpp"

#include <cmath>
#include <csignal>
#include <utility>

#include "app/cli/options.hpp"
#include "app/cli/printing.hpp"
#include "engine/base/errors.hpp"
#include "engine/base/numbers.hpp"
#include "engine/measure/sampling.hpp"

namespace warpscope::cli {

std::stop_token stop_on_signal() {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGINT);
  sigaddset(&signals, SIGTERM);
  struct sigaction on_hang_up{};
  sigaction(SIGHUP, nullptr, &on_hang_up);
  if (on_hang_up.sa_handler != SIG_IGN) sigaddset(&signals, SIGHUP);  // which nohup ignores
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

EngineLink::EngineLink(const ExperimentRunner& runner, const std::string& prefix,
                       std::stop_token stop)
    : runner_(runner), is_remote_(!prefix.empty()), stop_(std::move(stop)) {
  const auto wake = [this] {
    const std::scoped_lock lock(mutex_);
    has_mail_ = true;
    mail_came_.notify_one();
  };
  client_ = is_remote_ ? std::make_unique<Client>(Via{prefix}, wake)
                       : std::make_unique<Client>(runner.serve_command(), wake);
}

std::vector<Report> EngineLink::wait_for_reports() {
  std::unique_lock lock(mutex_);
  mail_came_.wait_for(lock, std::chrono::milliseconds(30),
                      [this] { return std::exchange(has_mail_, false); });
  lock.unlock();
  std::vector<Report> reports;
  for (auto& letter : client_->take_mail()) {
    if (auto* survey = std::get_if<Survey>(&letter); survey && !survey_)
      survey_ = std::move(*survey);
    auto* report = std::get_if<Report>(&letter);
    const auto* progress = report ? std::get_if<Progress>(&report->record) : nullptr;
    if (progress && report->request == 0 && !progress->stage.values.empty()) {
      complain(in_english(progress->stage));  // a log should show a wait in a queue too
    } else if (progress) {
      show_progress(*progress);
    } else if (report) {
      reports.push_back(std::move(*report));
    }
  }
  return reports;
}

const Survey& EngineLink::survey() {
  for (int tries_left = is_remote_ ? 0 : 2; !survey_;) {
    const auto reports = wait_for_reports();
    if (stop_.stop_requested()) throw Cancelled();  // first, as Ctrl-C ends a queued job too
    for (const auto& report : reports) {
      const auto* end = std::get_if<End>(&report.record);
      if (end && tries_left-- == 0) throw Failure(end->reason);
      if (end) client_->start_again();
    }
  }
  return *survey_;
}

Run EngineLink::run(const Request& request, std::optional<double> timeout_seconds) {
  const auto& description = runner_.find(request.experiment).description;
  const int id = client_->submit(request, &description);
  Run run{{request.experiment, description.title, {}, {request.gpu ? "GPU" : "CPU"}}};
  const Stopwatch clock;
  // Once it has been asked to stop, an engine that has not done so by then is killed.
  std::optional<double> give_up_at;
  while (run.end.status == Status::running && clock.seconds() < give_up_at.value_or(HUGE_VAL)) {
    if (!give_up_at &&
        (stop_.stop_requested() || clock.seconds() > timeout_seconds.value_or(HUGE_VAL))) {
      const std::chrono::seconds patience{stop_.stop_requested() ? 3 : 1};
      client_->stop(patience);
      give_up_at = clock.seconds() + static_cast<double>(patience.count());
    }
    for (auto& report : wait_for_reports()) {
      if (report.request == id) run.apply(std::move(report.record));
    }
  }
  if (stop_.stop_requested() && run.end.status != Status::done) {
    run.end = {Status::cancelled, Cancelled().text()};
  } else if (give_up_at &&
             (run.end.status == Status::running || run.end.status == Status::cancelled)) {
    run.end = {
        Status::failed,
        say("It timed out: it had not finished after {seconds} s, the limit set by --timeout.",
            {{"seconds", format_exact(timeout_seconds.value_or(0))}})};
  }
  show_progress({});
  return run;
}

}  // namespace warpscope::cli
