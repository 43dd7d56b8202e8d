#pragma once

#include <QImage>
#include <QSizeF>

#include "app/gui/theme.hpp"

namespace warpscope::gui {

// A chart as it leaves the program: with its title, and where its numbers come from.
struct Figure {
  Chart chart;
  Text origin;
  Theme theme = Theme::light();
};

struct FigureSize {
  QSizeF size{1600, 900};
  bool in_millimetres = false;

  // "85x60mm" or "1600x900". Throws BadInput.
  static FigureSize parse(const std::string& text);
};

QImage figure_image(const Figure& figure, const FigureSize& size = {});

// The bytes of a PNG, SVG, PDF or CSV file, as the path's ending asks. Throws BadInput.
std::string figure_file(const Figure& figure, const std::string& path, const FigureSize& size = {});

}  // namespace warpscope::gui
