#pragma once

#include <any>
#include <chrono>
#include <fstream>
#include <functional>
#include <stop_token>

#include "engine/io/save_file.hpp"
#include "engine/measure/experiment.hpp"
#include "engine/model/request.hpp"
#include "engine/model/run.hpp"
#include "engine/system/hardware.hpp"

namespace warpscope {

// How a run is wired to whoever asked for it.
struct Channel {
  Emit send;
  std::stop_token stop;
  // New settings of the view parameters, if some have come since the last call.
  std::function<std::optional<Settings>()> take_view_change = [] { return std::nullopt; };
};

// An engine in a process of its own, which is killed with this object.
class ChildEngine {
 public:
  virtual ~ChildEngine() = default;
  // A run that passes its deadline comes back as it was then, still running, and the next gets a
  // new process. Throws Cancelled.
  virtual Run run(const Request& request, double seconds, const std::stop_token& stop) = 0;
};

// What an engine lends to every run.
struct Services {
  Hardware& hardware;
  std::any& cache;  // outlives the run
  std::function<std::unique_ptr<ChildEngine>()> start_child;
};

// An experiment's only way to the world.
class Context {
 public:
  // `start` holds the values in effect.
  Context(const Experiment& experiment, const Request& request, Start start, std::vector<Gpu> gpus,
          Services services, const Channel& channel);

  bool has(const std::string& name) const { return start_.parameters.contains(name); }
  const Value& value(const std::string& name) const { return start_.parameters.at(name); }
  double number(const std::string& name) const { return std::get<double>(value(name)); }
  int integer(const std::string& name) const { return static_cast<int>(number(name)); }
  bool is_on(const std::string& name) const { return std::get<bool>(value(name)); }
  const std::string& word(const std::string& name) const;
  std::optional<Area> area(const std::string& name) const;
  std::ifstream open(const std::string& name) const;
  // Writes the file of an output parameter, and says so. Throws Failure.
  void save(const std::string& name, const std::function<void(const ByteSink&)>& write) const;
  // Those of these parameters that have a value.
  Values values_of(std::initializer_list<const char*> names) const;

  // A size parameter, of which each unit takes this many bytes on the host and on the GPU. A
  // default is halved until it fits; a given size that does not fit is refused. The buffers of the
  // size `held` in the cache count as free.
  std::size_t size_that_fits(const std::string& name, double host_factor, double gpu_factor,
                             double held = 0);
  // The same for the side of a square, with the bytes that each element takes.
  std::size_t side_that_fits(const std::string& name, double host_bytes, double gpu_bytes);

  // None on the CPU.
  const std::vector<Gpu>& gpus() const { return gpus_; }
  const Gpu& gpu() const { return gpus_.at(0); }
  Hardware& hardware() const { return services_.hardware; }
  std::unique_ptr<ChildEngine> start_child() const { return services_.start_child(); }
  bool is_preview() const { return request_.mode == Request::Mode::preview; }

  // What this experiment keeps between its runs on one device.
  template <class Stages>
  Stages& cache() {
    using Shared = std::shared_ptr<Stages>;
    if (!std::any_cast<Shared>(&services_.cache)) services_.cache = std::make_shared<Stages>();
    return *std::any_cast<Shared&>(services_.cache);
  }

  void send(Record record) const { channel_.send(std::move(record)); }
  void note(Note::Kind kind, Text text) const { send(Note{kind, std::move(text)}); }
  void progress(double fraction, Text stage);
  // Throws Cancelled once the run is to stop. Call it between pieces of work.
  void checkpoint();
  // Gives someone who is watching the time to see a step. Never call it inside timed work.
  void linger(std::chrono::milliseconds time);
  const std::stop_token& stop_token() const { return channel_.stop; }
  // Draws the view now, and again at later checkpoints whenever it changes.
  void draw_view();

  void set_verified() { verified_ = true; }
  bool verified() const { return verified_; }

 private:
  // `units` says how many units a value of the parameter makes.
  std::size_t fit(const std::string& name, double (*units)(double), double host_factor,
                  double gpu_factor, double held);

  const Experiment& experiment_;
  const Request& request_;
  Start start_;
  std::vector<Gpu> gpus_;
  Services services_;
  const Channel& channel_;
  bool view_drawn_ = false;
  bool verified_ = false;
};

}  // namespace warpscope
