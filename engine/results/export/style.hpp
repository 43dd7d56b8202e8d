#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/base/text.hpp"

// How figures are to look when they are exported. Readers throw BadInput.
namespace warpscope {

struct FigureSize {
  double width = 1600;
  double height = 900;
  bool in_millimetres = false;

  // "85x60mm" or "1600x900".
  static FigureSize parse(std::string_view text);
  std::string text() const;
  bool operator==(const FigureSize&) const = default;
};

// An end that is not given fits the data.
struct Limits {
  std::optional<double> low;
  std::optional<double> high;
  bool operator==(const Limits&) const = default;
};

struct ChartStyle {
  std::optional<std::string> title;
  bool has_legend = true;
  std::map<std::string, std::string> names;  // in the legend, by the English ones that they replace
  Limits x;                                  // as drawn, so on bars it is the value
  Limits y;
  Limits colour;

  // What the legend shows for a name, if the style renames it by its stable or its present English.
  std::optional<std::string> new_name_of(const Text& name) const;
  bool operator==(const ChartStyle&) const = default;
};

struct Style {
  static constexpr int least_resolution = 36;
  static constexpr int most_resolution = 4800;

  FigureSize size;
  int dots_per_inch = 300;  // of a PNG whose size is in millimetres
  bool is_dark = false;
  std::map<std::string, ChartStyle> charts;  // by id
  std::vector<std::string> panels;           // the charts to draw, unless others are asked for
  bool operator==(const Style&) const = default;
};

std::string style_to_json(const Style& style);
Style parse_style(std::string_view text, const std::string& file_name);
Style load_style(const std::string& path);

}  // namespace warpscope
