#include "engine/server/relay.hpp"

#include <sys/eventfd.h>

#include <atomic>
#include <csignal>
#include <utility>

#include "engine/base/errors.hpp"
#include "engine/client/client.hpp"
#include "engine/io/input_file.hpp"
#include "engine/io/temporary_folder.hpp"
#include "engine/server/standard_stream.hpp"

namespace warpscope {
namespace {

namespace fs = std::filesystem;

std::atomic<bool> is_asked_to_end = false;

// A temporary folder, made when it is first needed and removed with this object.
class ReceivedFiles {
 public:
  // The path is always inside the temporary folder, whatever the two names contain.
  std::string place_for(const std::string& parameter, const std::string& name) {
    if (!folder_) folder_.emplace();
    fs::create_directory(path_of(*folder_, parameter));
    return path_of(*folder_, parameter) / base_name(name);
  }

  fs::path folder_for(const std::string& parameter, const std::string& name) {
    fs::path path = place_for(parameter, name);
    fs::create_directory(path);
    return path;
  }

  void clear(const std::string& parameter) const {
    std::error_code left_to_the_system;
    if (folder_) fs::remove_all(path_of(*folder_, parameter), left_to_the_system);
  }

 private:
  static fs::path path_of(const TemporaryFolder& folder, const std::string& parameter) {
    return folder.path() / ("for-" + base_name(parameter));
  }

  std::optional<TemporaryFolder> folder_;
};

class Relay {
 public:
  explicit Relay(const ExperimentRunner& runner)
      : runner_(runner),
        client_(runner.serve_command(), [this] { eventfd_write(wake_event_, 1); }) {}

  void work() {
    while (!is_asked_to_end) {
      for (auto& message : stream_.receive(going_back_.empty() ? 1000 : 0, wake_event_)) {
        if (const auto* piece = std::get_if<FilePiece>(&message)) store(*piece);
        if (auto* request = std::get_if<Request>(&message)) pass_on(std::move(*request));
        if (std::holds_alternative<StopRequest>(message)) {
          forget_outputs();
          client_.stop();
        }
      }
      eventfd_t wake_count = 0;
      eventfd_read(wake_event_, &wake_count);
      for (auto& message : client_.take_mail()) pass_back(std::move(message));
      send_a_piece();
    }
  }

 private:
  void store(const FilePiece& piece) try {
    if (piece.is_folder) {
      arriving_.erase(piece.parameter);
      received_files_.clear(piece.parameter);
      folders_[piece.parameter] = received_files_.folder_for(piece.parameter, piece.name);
      return;
    }
    if (piece.is_first && !piece.is_in_folder) received_files_.clear(piece.parameter);
    if (piece.is_first) {
      const auto path = piece.is_in_folder
                            ? (folders_.at(piece.parameter) / base_name(piece.name)).string()
                            : received_files_.place_for(piece.parameter, piece.name);
      arriving_[piece.parameter] = std::make_unique<FileDraft>(path, piece.name);
    }
    auto& draft = arriving_[piece.parameter];
    if (draft)
      draft->append({reinterpret_cast<const char*>(piece.bytes.data()), piece.bytes.size()});
    if (draft && piece.is_last) std::exchange(draft, nullptr)->put_in_place();
  } catch (const std::exception& error) {
    arriving_.erase(piece.parameter);
    storing_trouble_ = error.what();
  }

  void pass_on(Request request) try {
    if (request.mode != Request::Mode::view) forget_outputs();
    if (!storing_trouble_.empty()) throw Failure(verbatim(std::exchange(storing_trouble_, {})));
    const auto& description = runner_.find(request.experiment).description;
    for (auto& [name, text] : request.settings) {
      const auto* parameter = description.parameter(name);
      if (!parameter || !parameter->is_file()) continue;
      text = received_files_.place_for(name, text);
      if (parameter->kind != Parameter::Kind::output_file || request.mode == Request::Mode::view)
        continue;
      outputs_[name] = text;
      outputs_of_ = request.id;
    }
    client_.submit(request);
  } catch (const std::exception& error) {
    stream_.send(Report{request.id, End{Status::failed, say("On the other machine: {cause}",
                                                            {{"cause", error.what()}})}});
  }

  // A run's End record is held back until its output files have been sent.
  void pass_back(Message message) {
    const auto* report = std::get_if<Report>(&message);
    if (report && report->request == outputs_of_ && std::holds_alternative<End>(report->record)) {
      for (const auto& [parameter, path] : outputs_) {
        if (fs::exists(path)) going_back_.emplace_back(path, outputs_of_, parameter);
      }
      if (!going_back_.empty()) held_end_ = *report;
      if (!going_back_.empty()) return;
    }
    if (!std::holds_alternative<Catalogue>(message)) stream_.send(std::move(message));
  }

  void send_a_piece() {
    if (going_back_.empty()) return;
    auto piece = going_back_.back().next();
    if (piece.is_last) going_back_.pop_back();
    stream_.send(std::move(piece));
    if (!going_back_.empty()) return;
    stream_.send(held_end_);
    forget_outputs();
  }

  void forget_outputs() {
    going_back_.clear();
    for (const auto& [parameter, path] : std::exchange(outputs_, {}))
      received_files_.clear(parameter);
  }

  const ExperimentRunner& runner_;
  StandardStream stream_;
  ReceivedFiles received_files_;
  std::map<std::string, std::unique_ptr<FileDraft>> arriving_;
  std::map<std::string, fs::path> folders_;  // that were last begun, by parameter
  std::string storing_trouble_;
  std::map<std::string, std::string> outputs_;  // paths, by parameter
  int outputs_of_ = 0;
  std::vector<FileSender> going_back_;
  Report held_end_;
  const int wake_event_ = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
  Client client_;
};

}  // namespace

void relay(const ExperimentRunner& runner) try {
  for (const int signal : {SIGTERM, SIGHUP})
    std::signal(signal, [](int /*signal*/) { is_asked_to_end = true; });
  Relay(runner).work();
} catch (const StandardStream::Closed&) {
  return;
}

}  // namespace warpscope
