#include "engine/imports/open.hpp"

#include <algorithm>
#include <array>

#include "engine/imports/tools.hpp"
#include "engine/imports/trace_run.hpp"
#include "engine/io/byte_reader.hpp"
#include "engine/io/input_file.hpp"
#include "engine/results/result_reader.hpp"

namespace warpscope::imports {
namespace {

constexpr std::size_t largest_text = 64 << 20;
constexpr std::size_t largest_tool_output = 8 << 20;

ByteReader text_of(std::istream& input, const std::string& name, const ReadProgress& progress) {
  return as_utf8(ByteReader::of(input, name, progress));
}

bool is_database(std::string_view start) { return start.starts_with("SQLite format 3"); }

bool is_chrome_trace(std::string_view start) {
  const auto has = [&](std::string_view words) {
    return start.find(words) != std::string_view::npos;
  };
  if (trimmed(start).starts_with('[')) return has("\"ph\"");
  return trimmed(start).starts_with('{') && !has("\"warpscope\"") &&
         (has("\"traceEvents\"") || has("\"deviceProperties\""));
}

// A script may have put the key "format" after the runs.
bool is_result_file(std::string_view start) {
  const auto has = [&](std::string_view words) {
    return start.find(words) != std::string_view::npos;
  };
  return trimmed(start).starts_with('{') &&
         (has("\"warpscope") || (has("\"runs\"") && !has("\"nvbandwidth\"")));
}

// A list in braces would copy it.
std::vector<Run> only(Run run) {
  std::vector<Run> runs;
  runs.push_back(std::move(run));
  return runs;
}

bool has_tool_mark(std::string_view text) {
  constexpr std::array marks{"nvbandwidth",   "(column) bandwidth",    "(column) (ns)",
                             "bandwidthTest", "Transfer Size (Bytes)", "P2P=",
                             "simpleP2P",     "> Peer access from",    "cudaMemcpyPeer / "};
  return std::ranges::any_of(
      marks, [&](std::string_view mark) { return text.find(mark) != std::string_view::npos; });
}

std::vector<Run> runs_of_tools(std::string_view text, const std::string& file_name) {
  const auto lines = Lines::of(text);
  auto runs = read_nvbandwidth_json(text, file_name);
  for (const auto read :
       {read_nvbandwidth_text, read_bandwidth_test, read_p2p_test, read_simple_p2p})
    std::ranges::move(read(lines, file_name), std::back_inserter(runs));
  return runs;
}

}  // namespace

std::vector<Run> parse_runs(std::istream& input, const std::string& file_name,
                            const ReadProgress& progress) {
  auto bytes = text_of(input, file_name, progress);
  if (is_chrome_trace(bytes.peek(1 << 20)))
    return only(run_of(trace::read_chrome_trace(std::move(bytes)), file_name));
  if (is_database(bytes.peek(16)))
    bytes.refuse(
        say("{file} is a database, which can be read only from an uncompressed file. Unpack it "
            "first."));
  if (bytes.peek(64).find("Tegra Profiler Report") != std::string_view::npos)
    bytes.refuse(
        say("{file} is a report of Nsight Systems. Export it first: nsys export --type sqlite."));
  if (is_result_file(bytes.peek(1 << 20))) return read_result_file(std::move(bytes)).runs;
  std::string_view text;
  for (std::size_t wanted = 1 << 16;
       text.size() <= largest_text && bytes.bytes_left() <= largest_text; wanted *= 2) {
    text = bytes.peek(std::min(wanted, largest_text + 1));
    if (text.size() < wanted) break;
  }
  if (text.size() > largest_text || bytes.bytes_left() > largest_text)
    bytes.refuse(
        say("{file} is larger than the limit of {limit}.", {{"limit", largest_text, "B"}}));
  const bool is_json = trimmed(text).starts_with('{') || trimmed(text).empty();
  if (is_json && text.find("\"warpscope") != std::string_view::npos)
    return read_result_file(std::move(bytes)).runs;
  if (has_tool_mark(text)) {
    if (text.size() > largest_tool_output)
      bytes.refuse(say("{file} is larger than the limit of {limit}.",
                       {{"limit", largest_tool_output, "B"}}));
    if (auto runs = runs_of_tools(text, file_name); !runs.empty()) return runs;
  }
  if (trimmed(text).empty()) bytes.refuse(say("{file} is empty."));
  if (is_json && (!trimmed(text).ends_with('}') || text.find("\"runs\"") != std::string_view::npos))
    return read_result_file(std::move(bytes)).runs;
  bytes.refuse(
      say("{file} holds no results that Warpscope knows. It reads its own result files, Chrome "
          "traces of the PyTorch profiler, SQLite exports of Nsight Systems, and the "
          "output of nvbandwidth (text or JSON), bandwidthTest (table, shmoo or CSV), "
          "p2pBandwidthLatencyTest and simpleP2P."));
}

std::vector<Run> open_runs(const std::string& path, const ReadProgress& progress) {
  auto file = open_for_reading(path, path);
  std::string start(16, '\0');
  file.read(start.data(), std::ssize(start)).clear();
  if (is_database(start)) return only(run_of(trace::read_nsight_database(path, progress), path));
  return parse_runs(file, path, progress);
}

bool holds_runs(const std::string& path) {
  auto file = open_for_reading(path, path);
  auto bytes = text_of(file, path, [](double) {});
  const auto start = bytes.peek(1 << 16);
  if (start.find('\0') != std::string_view::npos || start.starts_with('%')) return false;
  return trimmed(start).starts_with('{') || is_chrome_trace(start) ||
         start.find_first_of("0123456789") == std::string_view::npos || has_tool_mark(start);
}

}  // namespace warpscope::imports
