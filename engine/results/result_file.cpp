#include "engine/results/result_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "engine/base/errors.hpp"
#include "engine/base/numbers.hpp"
#include "engine/io/input_file.hpp"
#include "engine/io/json_document.hpp"
#include "engine/io/save_file.hpp"
#include "engine/io/shallow_json.hpp"
#include "engine/results/codec/writer.hpp"
#include "engine/results/result_reader.hpp"

namespace warpscope {
namespace {

using nlohmann::json;

bool nests_within(const json& node, int levels) {
  if (!node.is_structured()) return true;
  return levels > 0 && std::all_of(node.begin(), node.end(), [&](const json& inner) {
           return nests_within(inner, levels - 1);
         });
}

std::string text_of_run(Run run) {
  run.end.reason = without_remark(run.end.reason);
  const bool has_few_parts = run.charts.size() <= RunLimits::charts &&
                             std::ranges::all_of(run.charts, [](const Chart& chart) {
                               return chart.series.size() <= RunLimits::series;
                             });
  const auto experiment = run.start.experiment;
  const auto encoded = codec::encode(std::move(run));
  auto text = json_text(encoded);
  if (has_few_parts && nests_within(encoded, deepest_json - 2) && text.size() <= RunLimits::bytes &&
      count_json_values(text) <= RunLimits::values)
    return text;
  throw Failure(say("A run of \"{id}\" is too large for a result file, so nothing was saved.",
                    {{"id", experiment}}));
}

ResultFile load_result_file(const std::string& path) {
  auto file = open_for_reading(path, path);
  return read_result_file(as_utf8(ByteReader::of(file, path, [](double) {})));
}

json suite_entries(std::string_view text, const std::string& file) {
  auto document = parse_document(text, file, "warpscope-suite");
  if (!document["runs"].is_array() || document["runs"].empty()) {
    throw BadInput(say("{file} holds no runs.", {{"file", file}}));
  }
  return std::move(document["runs"]);
}

std::optional<Request> suite_entry(json& entry) {
  if (!entry.is_object() || !entry["experiment"].is_string()) return std::nullopt;
  const auto& parameters = entry["parameters"];
  if (!parameters.is_null() && !parameters.is_object()) return std::nullopt;
  Request request{.experiment = lower_case(trimmed(entry["experiment"].get<std::string>()))};
  for (const auto& [name, value] : parameters.items()) {
    if (value.is_structured() || value.is_null()) return std::nullopt;
    request.settings[name] = value.is_string()    ? value.get<std::string>()
                             : value.is_boolean() ? to_string(Value(value.get<bool>()))
                                                  : format_exact(value.get<double>());
  }
  return request;
}

}  // namespace

void write_results(std::vector<Run> runs, const ByteSink& sink, const std::string& lesson) {
  sink(fmt::format("{{\"format\": \"warpscope\", \"version\": {}, {}\"runs\": [\n", format_version,
                   lesson.empty() ? "" : "\"lesson\": " + json_text(lesson) + ",\n"));
  for (auto& run : runs) {
    if (&run != runs.data()) sink(",\n");
    sink(text_of_run(std::move(run)));
  }
  sink("\n]}\n");
}

std::string results_to_json(std::vector<Run> runs, const std::string& lesson) {
  std::string text;
  write_results(std::move(runs), [&](std::string_view piece) { text += piece; }, lesson);
  return text;
}

void save_results(const std::string& path, std::vector<Run> runs) {
  save_file(path, path, [&](const ByteSink& sink) { write_results(std::move(runs), sink); });
}

std::vector<Run> parse_results(std::string_view text, const std::string& file_name) {
  const auto read = [&](std::span<char> block) {
    const auto count = text.copy(block.data(), block.size());
    text.remove_prefix(count);
    return count;
  };
  return read_result_file({read, file_name}).runs;
}

std::vector<Run> load_results(const std::string& path) { return load_result_file(path).runs; }

std::pair<std::string, std::vector<Run>> load_recorded_lesson(const std::string& path) {
  auto [runs, lesson] = load_result_file(path);
  if (!lesson) throw BadInput(say("{file} holds results, and no lesson.", {{"file", path}}));
  return {std::move(*lesson), std::move(runs)};
}

std::vector<Request> parse_suite(std::string_view text, const std::string& file_name) {
  std::vector<Request> requests;
  for (auto& entry : suite_entries(text, file_name)) {
    auto request = suite_entry(entry);
    if (!request) {
      throw BadInput(
          say("{file}: run {number} needs an \"experiment\", and \"parameters\" that are numbers "
              "or text.",
              {{"file", file_name}, {"number", requests.size() + 1}}));
    }
    requests.push_back(std::move(*request));
  }
  return requests;
}

std::vector<Request> load_suite(const std::string& path) {
  return parse_suite(read_document(path), path);
}

}  // namespace warpscope
