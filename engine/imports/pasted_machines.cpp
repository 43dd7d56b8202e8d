#include "engine/imports/pasted_machines.hpp"

#include <algorithm>

namespace warpscope::imports {
namespace {

std::set<std::string> model_set(const std::vector<ListedGpu>& gpus) {
  const auto names = models_of(gpus);
  return {names.begin(), names.end()};
}

// The outputs that seem to come from one machine.
struct PastedMachine {
  std::vector<ToolOutput> outputs;
  std::set<std::string> tests;
  std::set<std::string> models;
  std::set<std::string> hosts_of_ranks;
  std::map<Values, int> uses;
  int host = 0;

  bool can_take(const ToolOutput& output) const {
    const auto own = model_set(output.gpus);
    const bool has_other_models =
        !own.empty() && !models.empty() &&
        std::ranges::none_of(own, [&](const std::string& name) { return models.contains(name); });
    const bool is_other_gpu = output.gpus.size() == 1 && output.run.start.label == "bandwidthTest";
    if (host != 0 && output.host != 0 && host != output.host) return false;
    if (has_other_models && (!is_other_gpu || output.gpus[0].number == 0)) return false;
    if (!hosts_of_ranks.empty() && !output.hosts_of_ranks.empty())
      return hosts_of_ranks == output.hosts_of_ranks;
    return std::ranges::none_of(output.tests,
                                [&](const auto& test) { return tests.contains(test); });
  }

  void take(ToolOutput output) {
    tests.insert(output.tests.begin(), output.tests.end());
    models.merge(model_set(output.gpus));
    hosts_of_ranks.insert(output.hosts_of_ranks.begin(), output.hosts_of_ranks.end());
    // Unnamed collectives can look alike, so a fleet compares each machine's second with the
    // others'.
    auto& parameters = output.run.start.parameters;
    if (const int count = output.collective ? ++uses[parameters] : 1; count > 1)
      parameters["repeat"] = 1.0 * count;
    if (output.host != 0) host = output.host;
    outputs.push_back(std::move(output));
  }
};

// Counts how often each test was run. The collectives of the same hosts count once.
class TestCounts {
 public:
  // Returns which of its kind the output is, from 1.
  int add(const ToolOutput& output) {
    if (!output.hosts_of_ranks.empty())
      return places_.try_emplace(output.hosts_of_ranks, places_.size() + 1).first->second;
    int place = 1;
    for (const auto& test : output.tests) place = std::max(place, ++counts_[test]);
    return place;
  }

  int of_kind(const ToolOutput& output) const {
    if (!output.hosts_of_ranks.empty()) return static_cast<int>(places_.size());
    int count = 1;
    for (const auto& test : output.tests) count = std::max(count, counts_.at(test));
    return count;
  }

 private:
  std::map<std::string, int> counts_;
  std::map<std::set<std::string>, int> places_;
};

// One output of a tool can give two runs, which then share its line.
std::vector<ToolOutput*> first_halves(std::vector<ToolOutput>& outputs) {
  std::vector<ToolOutput*> firsts;
  for (auto& output : outputs) {
    if (firsts.empty() || firsts.back()->line != output.line) firsts.push_back(&output);
  }
  return firsts;
}

int machines_if_in_turn(const std::vector<ToolOutput*>& outputs) {
  int machines = 1;
  TestCounts of_machine;
  for (const auto* output : outputs) {
    if (of_machine.add(*output) == 1) continue;
    ++machines;
    of_machine = {};
    of_machine.add(*output);
  }
  return machines;
}

Note unmatched_output() {
  return finding(
      Severity::not_checked, say("This output could not be matched with a machine."),
      say("The text goes tool by tool, but has more outputs of one tool than of another."),
      say("Paste the outputs machine by machine, or with the prompts that name the hosts."));
}

// A text that does not name its hosts may go tool by tool. Then each machine has one output of
// every test, in the same order. An output of a test that only some ran could be any machine's.
void number_hosts_if_tool_by_tool(const std::vector<ToolOutput*>& outputs) {
  std::set<int> hosts;
  TestCounts counts;
  std::vector<int> places;
  for (const auto* output : outputs) {
    if (output->host != 0) hosts.insert(output->host);
    places.push_back(counts.add(*output));
  }
  if (hosts.size() > 1 || outputs.size() < 3) return;
  const int machines = std::ranges::max(places);
  const bool begins_with_repeat = places[1] == 2 && std::ranges::count(places, 1) > 1;
  if (!begins_with_repeat && machines_if_in_turn(outputs) <= machines) return;
  int strays = 0;
  for (std::size_t index = 0; index < outputs.size(); ++index) {
    auto& output = *outputs[index];
    const bool is_matched = counts.of_kind(output) == machines;
    output.host = is_matched ? places[index] : machines + ++strays;
    if (!is_matched && output.hosts_of_ranks.size() < 2) output.run.apply(unmatched_output());
  }
  outputs.front()->run.apply(
      Note{Note::Kind::detail, say("The text goes tool by tool, so the machines were taken to be "
                                   "in the same order for each tool.")});
}

}  // namespace

std::vector<std::vector<ToolOutput>> machines_among(std::vector<ToolOutput> outputs) {
  // The JSON was read first. Tagged lines of different hosts are mixed.
  std::ranges::stable_sort(outputs, {}, [](const ToolOutput& one) {
    return std::pair(std::max(-one.host, 0), one.line);
  });
  number_hosts_if_tool_by_tool(first_halves(outputs));
  std::vector<PastedMachine> machines;
  std::map<int, std::size_t> latest_of_host;
  std::size_t place = 0;
  for (auto& output : outputs) {
    if (!machines.empty() && machines[place].outputs.back().line == output.line) {
      output.host = machines[place].outputs.back().host;
    } else {
      if (const auto known = latest_of_host.find(output.host);
          output.host != 0 && known != latest_of_host.end())
        place = known->second;
      if (machines.empty() || !machines[place].can_take(output)) {
        place = machines.size();
        machines.emplace_back();
      }
    }
    latest_of_host[output.host] = place;
    machines[place].take(std::move(output));
  }
  std::vector<std::vector<ToolOutput>> sorted;
  sorted.reserve(machines.size());
  for (auto& machine : machines) sorted.push_back(std::move(machine.outputs));
  return sorted;
}

}  // namespace warpscope::imports
