#include "engine/results/export/style.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "engine/base/errors.hpp"
#include "engine/base/numbers.hpp"
#include "engine/io/json_document.hpp"
#include "engine/results/stable_names.hpp"

namespace warpscope {
namespace {

using nlohmann::json;

// Null if the key is absent.
const json& member(const json& object, const char* key, bool (json::*is_fit)() const noexcept,
                   const Text& fit) {
  static const json absent;
  const auto found = object.find(key);
  if (found == object.end() || found->is_null()) return absent;
  if (!(*found.*is_fit)())
    throw BadInput(say("\"{key}\" must be {fit}.", {{"key", key}, {"fit", fit}}));
  return *found;
}

Limits limits_in(const json& chart, const char* key) {
  const auto fit = say("[low, high], each a number or null, with low below high");
  const auto& ends = member(chart, key, &json::is_array, fit);
  if (ends.is_null()) return {};
  const auto is_end = [](const json& end) { return end.is_null() || end.is_number(); };
  if (ends.size() != 2 || !std::ranges::all_of(ends, is_end) ||
      (ends[1].is_number() && ends[0] >= ends[1]))
    throw BadInput(say("\"{key}\" must be {fit}.", {{"key", key}, {"fit", fit}}));
  const auto number = [](const json& end) {
    return end.is_null() ? std::nullopt : std::optional(end.get<double>());
  };
  return {number(ends[0]), number(ends[1])};
}

bool switch_in(const json& object, const char* key, bool fallback) {
  const auto& value = member(object, key, &json::is_boolean, say("true or false"));
  return value.is_null() ? fallback : value.get<bool>();
}

ChartStyle chart_style_in(const json& chart) {
  ChartStyle style{.has_legend = switch_in(chart, "legend", true),
                   .x = limits_in(chart, "x"),
                   .y = limits_in(chart, "y"),
                   .colour = limits_in(chart, "colour")};
  if (const auto& title = member(chart, "title", &json::is_string, say("text")); title.is_string())
    style.title = title.get<std::string>();
  const auto& names = member(chart, "names", &json::is_object, say("an object"));
  for (const auto& [old, name] : names.items()) {
    if (!member(names, old.c_str(), &json::is_string, say("text")).is_null())
      style.names[old] = name.get<std::string>();
  }
  return style;
}

Style style_in(const json& document) {
  Style style{.is_dark = switch_in(document, "dark", false)};
  if (const auto& size = member(document, "size", &json::is_string, say("text")); size.is_string())
    style.size = FigureSize::parse(size.get<std::string>());
  const auto resolutions = say("a number from {low} to {high}", {{"low", Style::least_resolution},
                                                                 {"high", Style::most_resolution}});
  if (const auto& dpi = member(document, "dpi", &json::is_number, resolutions); dpi.is_number()) {
    if (dpi < Style::least_resolution || dpi > Style::most_resolution)
      throw BadInput(say("\"{key}\" must be {fit}.", {{"key", "dpi"}, {"fit", resolutions}}));
    style.dots_per_inch = dpi.get<int>();
  }
  const auto& charts = member(document, "charts", &json::is_object, say("an object"));
  for (const auto& [id, chart] : charts.items())
    style.charts[id] =
        chart_style_in(member(charts, id.c_str(), &json::is_object, say("an object")));
  const auto ids = say("a list of charts' ids");
  for (const auto& id : member(document, "panels", &json::is_array, ids)) {
    if (!id.is_string())
      throw BadInput(say("\"{key}\" must be {fit}.", {{"key", "panels"}, {"fit", ids}}));
    style.panels.push_back(id.get<std::string>());
  }
  std::erase_if(style.charts, [](const auto& entry) { return entry.second == ChartStyle(); });
  return style;
}

}  // namespace

FigureSize FigureSize::parse(std::string_view text) {
  auto bare = lower_case(text);
  const bool on_paper = bare.find("mm") != std::string::npos;
  for (const std::string_view word : {on_paper ? "mm" : "px", "×"}) {
    for (auto place = bare.find(word); place != std::string::npos; place = bare.find(word, place))
      bare.replace(place, word.size(), word == "×" ? "x" : "");
  }
  const auto cross = std::min(bare.find('x'), bare.size());
  const FigureSize size{parse_number(bare.substr(0, cross)).value_or(0),
                        parse_number(bare.substr(std::min(cross + 1, bare.size()))).value_or(0),
                        on_paper};
  const auto [shorter, longer] = std::minmax(size.width, size.height);
  if (on_paper ? shorter >= 40 && longer <= 1000 : shorter >= 160 && longer <= 16000) return size;
  throw BadInput(
      say("--size takes 40 to 1000 millimetres, as in 85x60mm, or 160 to 16000 pixels, as in "
          "1600x900, not \"{text}\".",
          {{"text", std::string(text)}}));
}

std::string FigureSize::text() const {
  return format_exact(width) + "x" + format_exact(height) + (in_millimetres ? "mm" : "");
}

std::optional<std::string> ChartStyle::new_name_of(const Text& name) const {
  for (const auto& key : {stable_name(name), in_english(name)}) {
    if (const auto found = names.find(key); found != names.end()) return found->second;
  }
  return std::nullopt;
}

std::string style_to_json(const Style& style) {
  nlohmann::ordered_json document{{"format", "warpscope-style"}, {"version", format_version},
                                  {"size", style.size.text()},   {"dpi", style.dots_per_inch},
                                  {"dark", style.is_dark},       {"charts", json::object()}};
  if (!style.panels.empty()) document["panels"] = style.panels;
  for (const auto& [id, chart] : style.charts) {
    if (chart == ChartStyle()) continue;
    auto& entry = document["charts"][id];
    if (chart.title) entry["title"] = *chart.title;
    entry["legend"] = chart.has_legend;
    if (!chart.names.empty()) entry["names"] = chart.names;
    for (const auto& [key, limits] :
         {std::pair("x", chart.x), {"y", chart.y}, {"colour", chart.colour}}) {
      for (const auto& end : {limits.low, limits.high}) {
        if (limits != Limits())
          entry[key].push_back(end ? nlohmann::ordered_json(*end) : nlohmann::ordered_json());
      }
    }
  }
  return document.dump(2, ' ', false, json::error_handler_t::replace) + '\n';
}

Style parse_style(std::string_view text, const std::string& file_name) {
  const auto document = parse_document(text, file_name, "warpscope-style");
  try {
    return style_in(document);
  } catch (const BadInput& error) {
    throw BadInput(say("{file}: {cause}", {{"file", file_name}, {"cause", error.text()}}));
  }
}

Style load_style(const std::string& path) { return parse_style(read_document(path), path); }

}  // namespace warpscope
