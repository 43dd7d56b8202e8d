#include "engine/runner/client.hpp"

#include <poll.h>
#include <sys/eventfd.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <utility>

#include "engine/core/errors.hpp"

namespace warpscope {

Client::Client(std::vector<std::string> command, std::function<void()> wake)
    : command_(std::move(command)),
      wake_(std::move(wake)),
      doorbell_(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)),
      thread_([this](const std::stop_token& closing) { work(closing); }) {}

Client::~Client() {
  thread_.request_stop();
  ring();
  thread_.join();
  close(doorbell_);
}

int Client::submit(Request request) {
  const std::scoped_lock lock(mutex_);
  request.id = ++last_id_;
  outgoing_.emplace_back(std::move(request));
  ring();
  return last_id_;
}

void Client::stop() {
  const std::scoped_lock lock(mutex_);
  outgoing_.emplace_back(StopRequest{});
  ring();
}

std::vector<Message> Client::take_mail() {
  const std::scoped_lock lock(mutex_);
  return std::exchange(mailbox_, {});
}

void Client::ring() const { eventfd_write(doorbell_, 1); }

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
    } catch (const Failure& failure) {
      // The next request starts a new child. Starting one now could loop on one that cannot live.
      drop_child();
      post(Report{wanted_ ? wanted_->id : 0, End{Status::failed, failure.text()}});
      wanted_.reset();
    }
  }
}

void Client::start_child() {
  drop_child();
  child_.emplace(command_);
  if (wanted_) unsent_ = to_frame(*wanted_);
}

void Client::drop_child() {
  child_.reset();
  frames_ = FrameReader(true);
  unsent_.clear();
  is_ready_ = is_busy_ = false;
  deadline_.reset();
}

void Client::exchange() {
  const auto events = static_cast<short>(unsent_.empty() ? POLLIN : POLLIN | POLLOUT);
  std::array<pollfd, 2> watched{
      {{doorbell_, POLLIN, 0}, {child_ ? child_->socket() : -1, events, 0}}};
  poll(watched.data(), watched.size(), deadline_ ? 20 : -1);
  eventfd_t rings = 0;
  eventfd_read(doorbell_, &rings);

  send_outgoing();
  if (child_) receive();
  if (deadline_ && Clock::now() > *deadline_) start_child();
}

void Client::interrupt_running(std::chrono::milliseconds patience) {
  if (!child_ || !is_busy_) return;
  deadline_ = std::min(deadline_.value_or(Clock::time_point::max()), Clock::now() + patience);
}

void Client::send_outgoing() {
  std::unique_lock lock(mutex_);
  auto messages = std::exchange(outgoing_, {});
  lock.unlock();
  for (auto& message : messages) {
    const auto* request = std::get_if<Request>(&message);
    if (!request || request->mode != Request::Mode::view) {
      interrupt_running(request ? patience_with_newer_request : patience_with_stop);
      wanted_ = request ? std::optional(*request) : std::nullopt;
      // A child that is still starting its card has had no chance to answer.
      is_busy_ |= request && is_ready_;
    }
    if (child_) unsent_ += to_frame(std::move(message));
  }
  if (!child_ && wanted_) start_child();
  if (!child_ || unsent_.empty()) return;
  const auto sent =
      send(child_->socket(), unsent_.data(), unsent_.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
  if (sent > 0) unsent_.erase(0, sent);
}

void Client::receive() {
  std::array<char, 1 << 16> block;
  const auto size = recv(child_ ? child_->socket() : -1, block.data(), block.size(), MSG_DONTWAIT);
  if (size < 0 && (errno == EAGAIN || errno == EINTR)) return;
  if (size <= 0) {
    throw Failure(say("The engine ended unexpectedly. The next run starts a new one."));
  }
  frames_.feed({block.data(), static_cast<std::size_t>(size)});
  while (auto message = frames_.next()) {
    bool spoiled = false;
    is_ready_ |= std::holds_alternative<Survey>(*message);
    if (const auto* report = std::get_if<Report>(&*message)) {
      const auto* end = std::get_if<End>(&report->record);
      is_busy_ = !end;
      if (end) deadline_.reset();
      if (end && wanted_ && wanted_->id == report->request) wanted_.reset();
      // Some CUDA errors last for the life of the process.
      spoiled = end && end->status == Status::failed && !end->bad_input;
    }
    post(std::move(*message));
    if (spoiled) return start_child();
  }
}

}  // namespace warpscope
