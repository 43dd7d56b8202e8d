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

// Talks to an engine in a child process, or through one to another machine. No call blocks: a
// thread of its own does the reading and writing. It replaces a child that dies, fails, falls
// silent, will not stop or is worn. On another machine the relay does that, so that the connection
// can stay.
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
  // After a failure. A request does so by itself.
  void start_again();
  // What concerns no request, such as the wait for a connection or its failure, is a Report of
  // request 0.
  std::vector<Message> take_mail();

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr Milliseconds patience_with_newer_request{5000};

  void order(std::function<void()> work);
  void work(const std::stop_token& closing);
  void exchange();
  void send_request(const Request& request, const Description* description);
  void send_unsent();
  void receive();
  void take(Report report);
  void listen_to_remarks(ChildProcess& child);
  void mind_silence();
  void start_child();
  void drop_child();
  void interrupt_running(Milliseconds patience);
  void tell(Record record) { post(Report{wanted_ ? wanted_->id : 0, std::move(record)}); }
  void post(Message message);

  const std::vector<std::string> command_;
  const bool is_remote_;
  const Milliseconds longest_silence_;
  const std::function<void()> wake_;
  const int doorbell_;

  int last_id_ = 0;
  std::mutex mutex_;  // guards the next two
  std::deque<std::function<void()>> orders_;
  std::vector<Message> mailbox_;

  // The thread's own.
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
