#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "engine/protocol/messages.hpp"
#include "engine/server/experiment_runner.hpp"

namespace warpscope {

// The worker thread, which owns every CUDA call. It sends the catalogue and the survey, then serves
// requests. The newest request wins: it stops the one before. A view request stops nothing.
class Server {
 public:
  // `send` is called on the worker thread.
  Server(ExperimentRunner& runner, std::function<void(Message)> send);
  ~Server();
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;

  void submit(Request request);
  void stop();

 private:
  void work(const std::stop_token& closing);
  std::optional<Settings> take_view_change();

  ExperimentRunner& runner_;
  std::function<void(Message)> send_;
  std::mutex mutex_;
  std::condition_variable_any wake_;
  std::optional<Request> next_run_;
  std::optional<Request> next_view_;
  std::stop_source current_;
  std::jthread worker_;
};

// Speaks the stream on standard input and output, and ends the process when the input closes.
[[noreturn]] void serve(ExperimentRunner& runner);

}  // namespace warpscope
