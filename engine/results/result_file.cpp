#include "engine/results/result_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <filesystem>
#include <nlohmann/json.hpp>

#include "engine/core/errors.hpp"
#include "engine/core/input_file.hpp"
#include "engine/core/numbers.hpp"
#include "engine/results/codec.hpp"

namespace warpscope {
namespace {

using nlohmann::json;
constexpr int format_version = 1;
constexpr double largest_document = 64 * mib;

std::string read_document(const std::string& path) {
  auto file = open_for_reading(path, path);
  const auto size = std::filesystem::file_size(path);
  if (static_cast<double>(size) > largest_document) {
    throw BadInput(say("{file} is larger than the limit of {limit}.",
                       {{"file", path}, {"limit", largest_document, "B"}}));
  }
  std::string text(size, '\0');
  file.read(text.data(), std::ssize(text));
  return text;
}

json parse_json(std::string_view text, const std::string& file) {
  if (trimmed(text).empty()) throw BadInput(say("{file} is empty.", {{"file", file}}));
  try {
    return json::parse(text);
  } catch (const json::parse_error& error) {
    const auto line = 1 + std::ranges::count(text.substr(0, error.byte - 1), '\n');
    const std::vector<Argument> place{{"file", file}, {"line", std::to_string(line)}};
    throw BadInput(error.byte > text.size()
                       ? say("{file}, line {line}: the file is cut off.", place)
                       : say("{file}, line {line}: this is not valid JSON in UTF-8.", place));
  } catch (const json::out_of_range&) {
    throw BadInput(say("{file} holds a number that is too large.", {{"file", file}}));
  }
}

json parse_runs(std::string_view text, const std::string& file, const std::string& format) {
  auto document = parse_json(text, file);
  const std::vector<Argument> names{{"file", file}, {"format", format}};
  if (!document.is_object() || document["format"] != format) {
    throw BadInput(
        say("{file} is another kind of file: its \"format\" should be \"{format}\".", names));
  }
  const auto& version = document["version"];
  if (!version.is_number() || version < 1) {
    throw BadInput(say("{file} needs a \"version\" that is a number, such as 1.", names));
  }
  if (version > format_version) {
    throw BadInput(say("{file} has format version {version}, which needs a newer Warpscope.",
                       {names[0], {"version", version.dump()}}));
  }
  if (!document["runs"].is_array() || document["runs"].empty()) {
    throw BadInput(say("{file} holds no runs.", names));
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
  for (auto& run : runs) lines.push_back(codec::to_text(codec::encode(std::move(run))));
  return fmt::format("{{\"format\": \"warpscope\", \"version\": {}, {}\"runs\": [\n{}\n]}}\n",
                     format_version,
                     lesson.empty() ? "" : "\"lesson\": " + codec::to_text(lesson) + ",\n",
                     fmt::join(lines, ",\n"));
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
