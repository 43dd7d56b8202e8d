#include "engine/results/result_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "engine/base/errors.hpp"
#include "engine/base/numbers.hpp"
#include "engine/io/json_document.hpp"
#include "engine/results/codec/reader.hpp"
#include "engine/results/codec/writer.hpp"

namespace warpscope {
namespace {

using nlohmann::json;

json parse_runs(std::string_view text, const std::string& file, const std::string& format) {
  auto document = parse_document(text, file, format);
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

std::string results_to_json(std::vector<Run> runs, const std::string& lesson) {
  std::vector<std::string> lines;
  lines.reserve(runs.size());
  for (auto& run : runs) {
    run.end.reason = without_remark(run.end.reason);
    lines.push_back(json_text(codec::encode(std::move(run))));
  }
  return fmt::format(
      "{{\"format\": \"warpscope\", \"version\": {}, {}\"runs\": [\n{}\n]}}\n", format_version,
      lesson.empty() ? "" : "\"lesson\": " + json_text(lesson) + ",\n", fmt::join(lines, ",\n"));
}

std::vector<Run> parse_results(std::string_view text, const std::string& file_name) {
  const auto runs = parse_runs(text, file_name, "warpscope");
  try {
    return codec::decode<std::vector<Run>>(runs, "runs");
  } catch (const BadInput& error) {
    throw BadInput(
        say("{file} is damaged: {cause}.", {{"file", file_name}, {"cause", error.text()}}));
  }
}

std::pair<std::string, std::vector<Run>> load_recorded_lesson(const std::string& path) {
  const auto text = read_document(path);
  auto runs = parse_results(text, path);
  const auto lesson = parse_json(text, path)["lesson"];
  if (!lesson.is_string())
    throw BadInput(say("{file} holds results, and no lesson.", {{"file", path}}));
  return {lesson.get<std::string>(), std::move(runs)};
}

std::vector<Request> parse_suite(std::string_view text, const std::string& file_name) {
  std::vector<Request> requests;
  for (auto& entry : parse_runs(text, file_name, "warpscope-suite")) {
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
