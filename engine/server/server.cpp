#include "engine/server/server.hpp"

#include <utility>

#include "engine/server/standard_stream.hpp"

namespace warpscope {

Server::Server(ExperimentRunner& runner, std::function<void(Message)> send)
    : runner_(runner),
      send_(std::move(send)),
      worker_([this](const std::stop_token& closing) { work(closing); }) {}

Server::~Server() {
  worker_.request_stop();
  stop();
}

void Server::submit(Request request) {
  const std::scoped_lock lock(mutex_);
  if (request.mode == Request::Mode::view) {
    next_view_ = std::move(request);
  } else {
    current_.request_stop();
    next_run_ = std::move(request);
    next_view_.reset();
  }
  wake_.notify_one();
}

void Server::stop() {
  const std::scoped_lock lock(mutex_);
  current_.request_stop();
  next_run_.reset();
  next_view_.reset();
}

std::optional<Settings> Server::take_view_change() {
  const std::scoped_lock lock(mutex_);
  if (!next_view_ || next_run_) return std::nullopt;
  auto settings = std::move(next_view_->settings);
  next_view_.reset();
  return settings;
}

void Server::work(const std::stop_token& closing) {
  send_(Catalogue{runner_.descriptions()});
  send_(runner_.survey());
  while (true) {
    std::unique_lock lock(mutex_);
    wake_.wait(lock, closing, [this] { return next_run_ || next_view_; });
    const auto request = std::exchange(next_run_ ? next_run_ : next_view_, std::nullopt);
    if (!request || closing.stop_requested()) return;
    current_ = std::stop_source();
    const Channel channel{[&](Record record) { send_(Report{request->id, std::move(record)}); },
                          current_.get_token(), [this] { return take_view_change(); }};
    lock.unlock();
    runner_.run(*request, channel);
  }
}

void serve(ExperimentRunner& runner) {
  // Nothing here is worth waiting for, and a hung GPU would make an orderly exit hang too.
  const auto until_closed = [](const auto& work) {
    try {
      work();
    } catch (const StandardStream::Closed&) {
      std::_Exit(0);
    }
  };
  std::unique_ptr<StandardStream> stream;
  until_closed([&] { stream = std::make_unique<StandardStream>(); });
  Server server(runner,
                [&](Message message) { until_closed([&] { stream->send(std::move(message)); }); });
  while (true) {
    until_closed([&] {
      for (auto& message : stream->receive()) {
        if (auto* request = std::get_if<Request>(&message)) server.submit(std::move(*request));
        if (std::holds_alternative<StopRequest>(message)) server.stop();
      }
    });
  }
}

}  // namespace warpscope
