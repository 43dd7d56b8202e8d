#include "engine/imports/paste.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "engine/base/errors.hpp"
#include "engine/imports/machine.hpp"
#include "engine/imports/pasted_machines.hpp"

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
    const auto label = fmt::format("output {} (line {})", number++, machine.front().line);
    for (auto& run : judged_together(std::move(machine))) {
      if (machines.size() > 1) run.start.tool = std::exchange(run.start.label, label);
      runs.push_back(std::move(run));
    }
  }
  return runs;
}

}  // namespace warpscope::imports
