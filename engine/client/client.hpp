#pragma once

#include <chrono>
#include <functional>
#include <mutex>
#include <thread>

#include "engine/client/child_process.hpp"
#include "engine/client/file_transfer.hpp"
#include "engine/client/remote.hpp"
#include "engine/client/run_budget.hpp"
#include "engine/protocol/frames.hpp"

namespace warpscope {

// Talks to an engine in a child process, or on another machine through a command such as ssh. No
// call blocks: its own thread does the reading and writing. It replaces a child that dies, fails,
// misses its heartbeats, will not stop, or reaches `gpu_runs_of_one_child`. On another machine the
// relay does the replacing, so that the connection stays open.
class Client {
 public:
  using Milliseconds = std::chrono::milliseconds;
  // Once CUPTI has traced, it can keep 32 bytes for every later launch. Only an exit frees them.
  static constexpr int gpu_runs_of_one_child = 100;

  // `wake` is called on that thread when the mailbox stops being empty.
  Client(std::vector<std::string> command, std::function<void()> wake,
         Milliseconds longest_silence = Milliseconds(8000));
  Client(const Via& via, std::function<void()> wake,
         Milliseconds longest_silence = Milliseconds(20000));
  ~Client();
  Client(const Client&) = delete;
  Client& operator=(const Client&) = delete;

  // Returns the id that the request's reports will carry, which is its own if it has one. The last
  // of them is an End, unless a newer request or stop() comes first. For another machine the
  // description says which settings are files; it must outlive the client.
  int submit(Request request, const Description* description = nullptr);
  void stop(Milliseconds patience = Milliseconds(400));
  // Restarts the engine after a failure. submit() also does so when needed.
  void start_again();
  // News that belongs to no request, such as waiting for a connection or losing it, is a Report
  // with request id 0.
  std::vector<Message> take_mail();

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr Milliseconds patience_with_newer_request{5000};

  void enqueue(std::function<void()> work);
  void work(const std::stop_token& closing);
  void exchange();
  void send_request(const Request& request, const Description* description);
  void send_unsent();
  void receive();
  void take(Report report);
  void read_error_output(ChildProcess& child);
  void check_heartbeat();
  void start_child();
  void drop_child();
  void interrupt_running(Milliseconds patience);
  void tell(Record record) { post(Report{wanted_ ? wanted_->id : 0, std::move(record)}); }
  void post(Message message);

  const std::vector<std::string> command_;
  const bool is_remote_;
  const Milliseconds longest_silence_;
  const std::function<void()> wake_;
  const int wake_event_;

  int last_id_ = 0;
  std::mutex mutex_;  // guards the next two
  std::deque<std::function<void()>> tasks_;
  std::vector<Message> mailbox_;

  // Used only by the client's thread.
  std::optional<ChildProcess> child_;
  FrameReader frames_{true};
  FileTransfer file_transfer_;
  RunBudget budget_;
  std::string unsent_;
  std::optional<Request> wanted_;  // the newest request, until it ends
  int newest_id_ = 0;
  bool is_ready_ = false;  // the child has found its GPUs
  bool is_busy_ = false;
  int gpu_runs_ = 0;
  std::optional<Clock::time_point> deadline_;
  Clock::time_point last_look_;
  Clock::duration silence_{};
  Text waiting_;
  std::jthread thread_{[this](const std::stop_token& closing) { work(closing); }};
};

}  // namespace warpscope
