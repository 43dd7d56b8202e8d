#pragma once

#include "engine/measure/context.hpp"

namespace warpscope {

// Runs experiments, one at a time, on the calling thread. This is the edge at which exceptions
// become a status.
class ExperimentRunner {
 public:
  // `serve_command` starts another such engine, for work that may hang.
  ExperimentRunner(std::vector<Experiment> experiments, std::unique_ptr<Hardware> hardware,
                   std::vector<std::string> serve_command = {"/proc/self/exe", "serve"});

  std::vector<Description> descriptions() const;
  // Throws BadInput, listing the ones that exist.
  const Experiment& find(const std::string& id) const;
  // The first call starts CUDA, which can take seconds.
  const Survey& survey();

  const std::vector<std::string>& serve_command() const { return serve_command_; }
  Hardware& hardware() const { return *hardware_; }
  // Sends a Start first and an End last, whatever happens between them.
  void run(const Request& request, const Channel& channel);

 private:
  End execute(const Request& request, const Channel& channel, Start& start);
  std::vector<Gpu> choose_gpus(const Request& request);
  void warn_of_other_processes(const Machine& machine, const Channel& channel);

  std::vector<Experiment> experiments_;
  std::unique_ptr<Hardware> hardware_;
  std::vector<std::string> serve_command_;
  std::optional<Survey> survey_;
  std::tuple<std::string, std::optional<int>, std::vector<int>> cache_owner_;
  std::any cache_;
};

}  // namespace warpscope
