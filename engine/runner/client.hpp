#pragma once

#include <chrono>
#include <functional>
#include <mutex>
#include <thread>

#include "engine/results/frames.hpp"
#include "engine/runner/child_process.hpp"

namespace warpscope {

// Talks to an engine in a child process. No call blocks: a thread of its own does the reading and
// writing, and replaces a child that dies, fails or will not stop.
class Client {
 public:
  // `wake` is called on that thread when the mailbox stops being empty.
  Client(std::vector<std::string> command, std::function<void()> wake);
  ~Client();
  Client(const Client&) = delete;
  Client& operator=(const Client&) = delete;

  // Returns the id that the request's reports will carry. The last of them is an End, unless a
  // newer request or stop() comes first.
  int submit(Request request);
  void stop();
  // An engine that cannot start shows as a Report of request 0.
  std::vector<Message> take_mail();

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr std::chrono::milliseconds patience_with_stop{400};
  static constexpr std::chrono::milliseconds patience_with_newer_request{5000};

  void work(const std::stop_token& closing);
  void exchange();
  void send_outgoing();
  void receive();
  void start_child();
  void drop_child();
  void interrupt_running(std::chrono::milliseconds patience);
  void post(Message message);
  void ring() const;

  const std::vector<std::string> command_;
  const std::function<void()> wake_;
  const int doorbell_;

  std::mutex mutex_;  // guards the next three
  std::vector<Message> outgoing_;
  std::vector<Message> mailbox_;
  int last_id_ = 0;

  // The thread's own.
  std::optional<ChildProcess> child_;
  FrameReader frames_{true};
  std::string unsent_;
  std::optional<Request> wanted_;  // the newest request, until it ends
  bool is_ready_ = false;          // the child has found its cards
  bool is_busy_ = false;
  std::optional<Clock::time_point> deadline_;
  std::jthread thread_;
};

}  // namespace warpscope
