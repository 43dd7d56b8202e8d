#include "engine/io/json_document.hpp"

#include <algorithm>
#include <filesystem>
#include <nlohmann/json.hpp>
#include <utility>

#include "engine/base/errors.hpp"
#include "engine/base/numbers.hpp"
#include "engine/io/input_file.hpp"
#include "engine/io/shallow_json.hpp"

namespace warpscope {

using nlohmann::json;

std::string read_document(const std::string& path) {
  constexpr double largest_document = 64 * mib;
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
  if (std::cmp_greater(std::ranges::count(text, ','), most_json_values)) {
    throw BadInput(say("{file} holds more values than the limit of {limit}.",
                       {{"file", file}, {"limit", most_json_values}}));
  }
  try {
    json document;
    if (ShallowJson builder(document); json::sax_parse(text, &builder)) return document;
    throw BadInput(say("{file} is nested more deeply than the limit of {limit}.",
                       {{"file", file}, {"limit", deepest_json}}));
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

json parse_document(std::string_view text, const std::string& file, const std::string& format) {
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
  return document;
}

std::string json_text(const json& document, int indent) {
  return document.dump(indent, ' ', false, json::error_handler_t::replace);
}

}  // namespace warpscope
