#include "engine/client/client.hpp"

#include <poll.h>
#include <sys/eventfd.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <utility>

#include "engine/base/errors.hpp"

namespace warpscope {

Client::Client(std::vector<std::string> command, std::function<void()> wake,
               Milliseconds longest_silence)
    : command_(std::move(command)),
      is_remote_(false),
      longest_silence_(longest_silence),
      wake_(std::move(wake)),
      wake_event_(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)) {}

Client::Client(const Via& via, std::function<void()> wake, Milliseconds longest_silence)
    : command_(via.command()),
      is_remote_(true),
      longest_silence_(longest_silence),
      wake_(std::move(wake)),
      wake_event_(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)) {}

Client::~Client() {
  thread_.request_stop();
  eventfd_write(wake_event_, 1);
  thread_.join();
  close(wake_event_);
}

void Client::enqueue(std::function<void()> work) {
  const std::scoped_lock lock(mutex_);
  tasks_.push_back(std::move(work));
  eventfd_write(wake_event_, 1);
}

int Client::submit(Request request, const Description* description) {
  const int id = last_id_ = request.id = request.id != 0 ? request.id : last_id_ + 1;
  enqueue(
      [this, description, request = std::move(request)] { send_request(request, description); });
  return id;
}

void Client::stop(Milliseconds patience) {
  enqueue([this, patience] {
    interrupt_running(patience);
    wanted_.reset();
    file_transfer_.cancel();
    if (child_) unsent_ += to_frame(StopRequest{});
  });
}

void Client::start_again() {
  enqueue([this] {
    if (!child_) start_child();
  });
}

std::vector<Message> Client::take_mail() {
  const std::scoped_lock lock(mutex_);
  return std::exchange(mailbox_, {});
}

void Client::post(Message message) {
  std::unique_lock lock(mutex_);
  mailbox_.push_back(std::move(message));
  if (mailbox_.size() > 1) return;
  lock.unlock();
  wake_();
}

void Client::work(const std::stop_token& closing) {
  for (bool first = true; !closing.stop_requested(); first = false) {
    try {
      if (first) start_child();
      exchange();
    } catch (const std::exception& error) {
      // The next request starts a new child. Starting one now would loop if it always crashes.
      const auto* failure = dynamic_cast<const Failure*>(&error);
      drop_child();
      tell(End{Status::failed, failure
                                   ? failure->text()
                                   : say("Internal error: {cause}.", {{"cause", error.what()}})});
      wanted_.reset();
    }
  }
  drop_child();
}

void Client::start_child() {
  drop_child();
  child_.emplace(command_, is_remote_);
  last_look_ = Clock::now();
  if (is_remote_) read_error_output(*child_);
  if (wanted_ && !is_remote_) unsent_ = to_frame(*wanted_);
}

// A remote command that has not answered may be in a job queue, which only a signal cancels.
void Client::drop_child() {
  if (child_ && is_remote_) child_->shut_down(Milliseconds(frames_.awaits_greeting() ? 0 : 1500));
  child_.reset();
  frames_ = FrameReader(true);
  file_transfer_ = {};
  unsent_.clear();
  is_ready_ = is_busy_ = false;
  gpu_runs_ = 0;
  deadline_.reset();
  silence_ = {};
  waiting_ = {};
}

void Client::exchange() {
  const bool can_send = !unsent_.empty() || file_transfer_.is_sending_files();
  // Send nothing before the greeting: a login prompt could read it as a password.
  const auto events =
      static_cast<short>(can_send && !frames_.awaits_greeting() ? POLLIN | POLLOUT : POLLIN);
  std::array<pollfd, 3> watched{{{wake_event_, POLLIN, 0},
                                 {child_ ? child_->socket() : -1, events, 0},
                                 {child_ ? child_->error_socket() : -1, POLLIN, 0}}};
  poll(watched.data(), watched.size(), deadline_ ? 20 : child_ ? 1500 : -1);
  if (child_ && watched[2].revents != 0) read_error_output(*child_);
  if (child_) receive();

  eventfd_t wake_count = 0;
  eventfd_read(wake_event_, &wake_count);
  for (std::unique_lock lock(mutex_); !tasks_.empty(); lock.lock()) {
    const auto work = std::move(tasks_.front());
    tasks_.pop_front();
    if (!tasks_.empty()) eventfd_write(wake_event_, 1);  // in case this one throws
    lock.unlock();
    work();
  }
  send_unsent();
  if (deadline_ && Clock::now() > *deadline_) start_child();
  check_heartbeat();
}

void Client::read_error_output(ChildProcess& child) {
  const auto now = describe_waiting(child.error_output());
  if (frames_.awaits_greeting() && std::exchange(waiting_, now) != now)
    post(Report{0, Progress{0, now}});
}

// Time during which this process was suspended, or the job was queued, does not count as silence.
void Client::check_heartbeat() {
  const auto now = Clock::now();
  silence_ += std::min<Clock::duration>(now - std::exchange(last_look_, now), Milliseconds(1600));
  if (!child_ || (is_remote_ && frames_.awaits_greeting())) silence_ = {};
  if (silence_ <= longest_silence_) return;
  throw Failure(is_remote_ ? say("The other machine stopped answering. The results received so far "
                                 "are kept, and the next run connects again.")
                           : say("The engine stopped answering. The next run starts a new one."));
}

void Client::interrupt_running(Milliseconds patience) {
  if (!child_ || !is_busy_ || is_remote_) return;
  deadline_ = std::min(deadline_.value_or(Clock::time_point::max()), Clock::now() + patience);
}

void Client::send_request(const Request& request, const Description* description) {
  const bool is_view = request.mode == Request::Mode::view;
  const bool counts_as_gpu_run = request.gpu && request.mode == Request::Mode::full && !is_remote_;
  if (counts_as_gpu_run && gpu_runs_ >= gpu_runs_of_one_child && !is_busy_) drop_child();
  if (!is_view) {
    interrupt_running(patience_with_newer_request);
    wanted_ = request;
    newest_id_ = request.id;
    budget_ = {};
    is_busy_ |= is_ready_;  // a child that is still starting its GPU has had no chance to answer
  }
  if (!child_ && is_view) return;
  if (!child_) {
    start_child();
  } else if (!is_remote_) {
    unsent_ += to_frame(request);
  }
  gpu_runs_ += counts_as_gpu_run ? 1 : 0;
  if (!is_remote_) return;
  try {
    file_transfer_.add(request, description ? *description : Description());
  } catch (const Failure& error) {
    const bool is_bad_input = dynamic_cast<const BadInput*>(&error) != nullptr;
    post(Report{request.id, End{Status::failed, error.text(), false, is_bad_input}});
    if (!is_view) wanted_.reset();
  }
  if (!is_view && (!wanted_ || file_transfer_.is_sending_files()))
    unsent_ += to_frame(StopRequest{});
}

void Client::send_unsent() {
  if (!child_ || frames_.awaits_greeting()) return;
  while (unsent_.size() < FilePiece::most_bytes) {
    auto message = file_transfer_.next([this](Record progress) {
      if (wanted_) tell(std::move(progress));  // a view has none
    });
    if (!message) break;
    unsent_ += to_frame(std::move(*message));
  }
  const auto sent =
      send(child_->socket(), unsent_.data(), unsent_.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
  if (sent > 0) unsent_.erase(0, sent);
}

void Client::receive() {
  std::array<char, 1 << 16> block;
  const auto size = recv(child_ ? child_->socket() : -1, block.data(), block.size(), MSG_DONTWAIT);
  if (size < 0 && (errno == EAGAIN || errno == EINTR)) return;
  if (size <= 0 && is_remote_ && child_) {
    const auto status = child_->shut_down(Milliseconds(1000));
    throw Failure(describe_loss(child_->error_output(), status, !frames_.awaits_greeting()));
  }
  if (size <= 0)
    throw Failure(say("The engine ended unexpectedly. The next run starts a new one."));
  silence_ = {};
  frames_.feed({block.data(), static_cast<std::size_t>(size)});
  while (auto message = frames_.next()) {
    is_ready_ |= std::holds_alternative<Survey>(*message);
    if (auto* report = std::get_if<Report>(&*message)) {
      take(std::move(*report));
    } else if (const auto* piece = std::get_if<FilePiece>(&*message)) {
      file_transfer_.take(*piece);
    } else if (!is_remote_ || std::holds_alternative<Survey>(*message)) {
      post(std::move(*message));
    }
  }
}

void Client::take(Report report) {
  if (report.request >= newest_id_) budget_.admit(report.record, frames_.last_size());
  auto* end = std::get_if<End>(&report.record);
  is_busy_ = !end;
  if (end) deadline_.reset();
  if (end && wanted_ && wanted_->id == report.request) {
    *end = file_transfer_.conclude(*end, [this](Record record) { tell(std::move(record)); });
    wanted_.reset();
  }
  // Some CUDA errors last for the life of the process.
  const bool is_spoiled = end && end->status == Status::failed && !end->bad_input && !is_remote_;
  post(std::move(report));
  if (is_spoiled) start_child();
}

}  // namespace warpscope
