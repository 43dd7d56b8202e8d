#include "engine/server/child_engine.hpp"

#include <utility>

#include "engine/base/errors.hpp"
#include "engine/client/client.hpp"
#include "engine/measure/sampling.hpp"

namespace warpscope {
namespace {

class ServedEngine : public ChildEngine {
 public:
  explicit ServedEngine(std::vector<std::string> command) : command_(std::move(command)) {}

  Run run(const Request& request, double seconds, const std::stop_token& stop) override {
    if (!client_) client_.emplace(command_, [] {});
    const int id = client_->submit(request);
    // Starting CUDA on many GPUs is slow, and is no hang. The deadline counts from the first
    // record.
    constexpr double seconds_to_start = 120;
    Stopwatch clock;
    Run run;
    bool has_started = false;
    while (clock.seconds() < (has_started ? seconds : seconds_to_start)) {
      if (stop.stop_requested()) throw Cancelled();
      std::this_thread::sleep_for(std::chrono::milliseconds(2));
      for (auto& letter : client_->take_mail()) {
        auto* report = std::get_if<Report>(&letter);
        if (!report || (report->request != id && report->request != 0)) continue;
        if (!std::exchange(has_started, true)) clock = {};
        run.apply(std::move(report->record));
      }
      if (run.end.status != Status::running) return run;
    }
    client_.reset();
    return run;
  }

 private:
  std::vector<std::string> command_;
  std::optional<Client> client_;
};

}  // namespace

std::unique_ptr<ChildEngine> start_child_engine(std::vector<std::string> command) {
  return std::make_unique<ServedEngine>(std::move(command));
}

}  // namespace warpscope
