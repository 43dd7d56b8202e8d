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
      doorbell_(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)) {}

Client::Client(const Via& via, std::function<void()> wake, Milliseconds longest_silence)
    : command_(via.command()),
      is_remote_(true),
      longest_silence_(longest_silence),
      wake_(std::move(wake)),
      doorbell_(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)) {}

Client::~Client() {
  thread_.request_stop();
  eventfd_write(doorbell_, 1);
  thread_.join();
  close(doorbell_);
}

void Client::order(std::function<void()> work) {
  const std::scoped_lock lock(mutex_);
  orders_.push_back(std::move(work));
  eventfd_write(doorbell_, 1);
}

int Client::submit(Request request, const Description* description) {
  const int id = last_id_ = request.id = request.id != 0 ? request.id : last_id_ + 1;
  order([this, description, request = std::move(request)] { send_request(request, description); });
  return id;
}

void Client::stop(Milliseconds patience) {
  order([this, patience] {
    interrupt_running(patience);
    wanted_.reset();
    file_transfer_.cancel();
    if (child_) unsent_ += to_frame(StopRequest{});
  });
}

void Client::start_again() {
  order([this] {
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
      // The next request starts a new child. Starting one now could loop on one that cannot live.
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
  if (is_remote_) listen_to_remarks(*child_);
  if (wanted_ && !is_remote_) unsent_ = to_frame(*wanted_);
}

// One that has not answered may be waiting in a queue, and only a signal takes it out.
void Client::drop_child() {
  if (child_ && is_remote_) child_->dismiss(Milliseconds(frames_.awaits_greeting() ? 0 : 1500));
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
  // Until it answers, whatever we sent could be taken for a password.
  const auto events =
      static_cast<short>(can_send && !frames_.awaits_greeting() ? POLLIN | POLLOUT : POLLIN);
  std::array<pollfd, 3> watched{{{doorbell_, POLLIN, 0},
                                 {child_ ? child_->socket() : -1, events, 0},
                                 {child_ ? child_->error_socket() : -1, POLLIN, 0}}};
  poll(watched.data(), watched.size(), deadline_ ? 20 : child_ ? 1500 : -1);
  if (child_ && watched[2].revents != 0) listen_to_remarks(*child_);
  if (child_) receive();

  eventfd_t rings = 0;
  eventfd_read(doorbell_, &rings);
  for (std::unique_lock lock(mutex_); !orders_.empty(); lock.lock()) {
    const auto work = std::move(orders_.front());
    orders_.pop_front();
    if (!orders_.empty()) eventfd_write(doorbell_, 1);  // in case this one throws
    lock.unlock();
    work();
  }
  send_unsent();
  if (deadline_ && Clock::now() > *deadline_) start_child();
  mind_silence();
}

void Client::listen_to_remarks(ChildProcess& child) {
  const auto now = describe_waiting(child.remarks());
  if (frames_.awaits_greeting() && std::exchange(waiting_, now) != now)
    post(Report{0, Progress{0, now}});
}

// Time for which we ourselves were suspended does not count, nor does a wait in a queue.
void Client::mind_silence() {
  const auto now = Clock::now();
  silence_ += std::min<Clock::duration>(now - std::exchange(last_look_, now), Milliseconds(1600));
  if (!child_ || (is_remote_ && frames_.awaits_greeting())) silence_ = {};
  if (silence_ <= longest_silence_) return;
  throw Failure(is_remote_ ? say("The other machine stopped answering. What had arrived is kept, "
                                 "and the next run connects again.")
                           : say("The engine stopped answering. The next run starts a new one."));
}

void Client::interrupt_running(Milliseconds patience) {
  if (!child_ || !is_busy_ || is_remote_) return;
  deadline_ = std::min(deadline_.value_or(Clock::time_point::max()), Clock::now() + patience);
}

void Client::send_request(const Request& request, const Description* description) {
  const bool is_view = request.mode == Request::Mode::view;
  const bool wears = request.gpu && request.mode == Request::Mode::full && !is_remote_;
  if (wears && gpu_runs_ >= gpu_runs_of_one_child && !is_busy_) drop_child();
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
  gpu_runs_ += wears ? 1 : 0;
  if (!is_remote_) return;
  try {
    file_transfer_.add(request, description ? *description : Description());
  } catch (const BadInput& error) {
    post(Report{request.id, End{Status::failed, error.text(), false, true}});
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
    const auto status = child_->dismiss(Milliseconds(1000));
    throw Failure(describe_loss(child_->remarks(), status, !frames_.awaits_greeting()));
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
