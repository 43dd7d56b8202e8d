#pragma once

#include <condition_variable>

#include "engine/core/run.hpp"
#include "engine/runner/client.hpp"
#include "engine/runner/engine.hpp"

namespace warpscope::cli {

// The first signal asks the run to stop, so that what was measured is saved. A second one ends the
// process, in case the card hangs.
std::stop_token stop_on_signal();

// The engine in a child process or on another machine, behind calls that wait. So a card that
// spoils its process costs one run, and a suite goes on.
class EngineLink {
 public:
  // With no prefix it is on this machine.
  EngineLink(const Engine& engine, const std::string& prefix, std::stop_token stop);

  // Throws Failure, or Cancelled.
  const Survey& survey();
  // What had arrived is kept, however it ends.
  Run run(const Request& request);

 private:
  std::vector<Report> wait_for_reports();

  const Engine& engine_;
  const bool is_remote_;
  std::stop_token stop_;
  std::optional<Survey> survey_;
  std::mutex mutex_;
  std::condition_variable mail_came_;
  bool has_mail_ = false;
  std::unique_ptr<Client> client_;
};

}  // namespace warpscope::cli
