#include "engine/imports/paste.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "engine/base/errors.hpp"
#include "engine/imports/machine.hpp"

namespace warpscope::imports {
namespace {

using ToolReader = void (*)(const Lines&, Harvest&);

// The reader of the tool that prints such a line. Null if the line does not tell.
ToolReader reader_for(const Line& line) {
  static const std::vector<std::pair<ToolReader, std::vector<std::string_view>>> marks{
      {read_nvbandwidth_text,
       {"nvbandwidth Version:", "(column)", "Bisect benchmarking", "multicast SM"}},
      {read_bandwidth_test,
       {"CUDA Bandwidth Test]", "bandwidthTest-", "Transfer Size (Bytes)", " Device(s)"}},
      {read_p2p_test,
       {"GPU Bandwidth Latency Test", "pciBusID", "Access Peer Device", "P2P Connectivity",
        "P2P=Enabled", "P2P=Disabled"}},
      {read_simple_p2p,
       {"Checking for multiple GPUs", "Peer access from", "cudaMemcpy between GPU"}},
      {read_nccl_tests,
       {"nccl-tests version", "Collective test starting", "nThread ", "algbw busbw",
        "Avg bus bandwidth"}},
      {read_smi_query,
       {"NVSMI LOG", "Attached GPUs :", "Product Name :", "GPU Link Info", "the device handle for",
        "NVIDIA-SMI has failed", "Failed to initialize NVML"}},
      {read_smi_topology, {"GPU0 GPU1", "GPU0 X", "CPU Affinity"}}};
  for (const auto& [reader, words] : marks) {
    if (std::ranges::any_of(words, [&](std::string_view mark) { return line.has(mark); }))
      return reader;
  }
  return nullptr;
}

// Several tools print such lines before any that tells them apart.
bool may_begin_output(const Line& line) {
  return std::ranges::any_of(
      std::array{"Device ", "Running ", "Process ", "GPU 0", "# Rank", "# Using"},
      [&](const char* words) { return line.text.starts_with(words); });
}

// A tool's output ends at a prompt, at Ctrl-C, and where another tool's or another host's begins.
void read_sections(Lines lines, Harvest& harvest) {
  Lines section;
  ToolReader reader = nullptr;
  const auto end_section = [&](std::size_t carried_over) {
    Lines next{{section.all.end() - static_cast<long>(carried_over), section.all.end()}};
    section.all.resize(section.all.size() - carried_over);
    if (reader) reader(section, harvest);
    section = std::move(next);
    reader = nullptr;
  };
  for (auto& line : lines.all) {
    // One machine may be queried in several commands, as with -i.
    const bool is_last = (line.text == "$" && reader != read_smi_query) || line.has("^C");
    if (!is_last && !section.all.empty() && line.host != section.all.back().host) end_section(0);
    const auto own = reader_for(line);
    if (own && reader && own != reader)
      end_section(std::find_if_not(section.all.rbegin(), section.all.rend() - 1, may_begin_output) -
                  section.all.rbegin());
    if (own) reader = own;
    section.all.push_back(std::move(line));
    if (is_last) end_section(0);
  }
  end_section(0);
}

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

// Whether the second is the same test on another machine.
bool repeats_elsewhere(const ToolOutput& first, const ToolOutput& second) {
  if (!first.hosts_of_ranks.empty() && !second.hosts_of_ranks.empty())
    return first.hosts_of_ranks != second.hosts_of_ranks;
  return std::ranges::any_of(second.tests,
                             [&](const auto& test) { return first.tests.contains(test); });
}

// A paste that names no hosts may go tool by tool: each machine's output of one tool, and then as
// many of the next. If so, this numbers the hosts, and returns true.
bool number_hosts_tool_by_tool(std::vector<ToolOutput>& outputs) {
  std::vector<int> places;  // among the outputs of one tool, from 1
  std::vector<int> counts;  // of each tool's outputs
  const ToolOutput* before = nullptr;
  for (const auto& output : outputs) {
    if (output.host != outputs.front().host) return false;
    if (!before || before->line != output.line) {
      if (!before || !repeats_elsewhere(*before, output)) counts.push_back(0);
      ++counts.back();
      before = &output;
    }
    places.push_back(counts.back());
  }
  if (counts.size() < 2 || counts[0] < 2 ||
      std::ranges::count(counts, counts[0]) < std::ssize(counts))
    return false;
  for (std::size_t index = 0; index < outputs.size(); ++index) outputs[index].host = places[index];
  return true;
}

std::vector<PastedMachine> machines_among(std::vector<ToolOutput> outputs) {
  // The JSON was read first. Tagged lines of different hosts are mixed.
  std::ranges::stable_sort(outputs, {}, [](const ToolOutput& one) {
    return std::pair(std::max(-one.host, 0), one.line);
  });
  if (number_hosts_tool_by_tool(outputs)) {
    for (auto& output : outputs)
      output.run.apply(Note{Note::Kind::detail,
                            say("The text goes tool by tool, so the machines were taken to be in "
                                "the same order for each tool.")});
  }
  std::vector<PastedMachine> machines;
  std::map<int, std::size_t> latest_of_host;
  std::size_t place = 0;
  for (auto& output : outputs) {
    const bool is_second_half =
        !machines.empty() && machines[place].outputs.back().line == output.line;
    if (!is_second_half) {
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
  return machines;
}

// An output of which nothing is left is named by the one before it.
void note_cuts(Harvest& harvest) {
  constexpr std::size_t most_noted = 20;
  for (const auto& cut : std::span(harvest.cuts).first(std::min(harvest.cuts.size(), most_noted))) {
    if (harvest.outputs.empty())
      refuse(harvest.file_name, cut,
             say("{file}, line {line}: the output is cut off in its first result, which begins "
                 "here."));
    auto* before = &harvest.outputs.front();
    for (auto& output : harvest.outputs) {
      if (output.line <= cut.number && output.line >= before->line) before = &output;
    }
    before->run.apply(warning_of_cut(cut));
  }
}

}  // namespace

std::vector<Run> runs_of_paste(std::string_view text, const std::string& file_name) {
  constexpr std::size_t most_outputs = 2000;
  Harvest harvest{file_name};
  read_nvbandwidth_json(text, harvest);
  read_sections(Lines::of(text), harvest);
  if (harvest.outputs.size() > most_outputs)
    throw BadInput(say("{file} holds more outputs than the limit of {limit}.",
                       {{"file", file_name}, {"limit", most_outputs}}));
  note_cuts(harvest);
  auto machines = machines_among(std::move(harvest.outputs));
  std::vector<Run> runs;
  for (int number = 1; auto& machine : machines) {
    const auto label = fmt::format("output {} (line {})", number++, machine.outputs.front().line);
    for (auto& run : judged_together(std::move(machine.outputs))) {
      if (machines.size() > 1) run.start.tool = std::exchange(run.start.label, label);
      runs.push_back(std::move(run));
    }
  }
  return runs;
}

}  // namespace warpscope::imports
