#pragma once

#include <condition_variable>

#include "engine/client/client.hpp"
#include "engine/model/run.hpp"
#include "engine/server/experiment_runner.hpp"

namespace warpscope::cli {

// The first signal asks the run to stop, so that what was measured is saved. A second one ends the
// process, in case the GPU hangs.
std::stop_token stop_on_signal();

// A blocking interface to the engine, which is in a child process or on another machine. A CUDA
// error that breaks the engine's process therefore costs one run, and a suite continues.
class EngineLink {
 public:
  // With no prefix it is on this machine.
  EngineLink(const ExperimentRunner& runner, const std::string& prefix, std::stop_token stop);

  // Throws Failure, or Cancelled.
  const Survey& survey();
  // Keeps the records received so far, however the run ends.
  Run run(const Request& request, std::optional<double> timeout_seconds);

 private:
  std::vector<Report> wait_for_reports();

  const ExperimentRunner& runner_;
  const bool is_remote_;
  std::stop_token stop_;
  std::optional<Survey> survey_;
  std::mutex mutex_;
  std::condition_variable mail_came_;
  bool has_mail_ = false;
  std::unique_ptr<Client> client_;
};

}  // namespace warpscope::cli
