#pragma once

#include "app/gui/charts/drawing.hpp"

namespace warpscope::gui {

class Plot;

// What a class drew on a chart's empty axes. It lies under the data.
class Sketch : public QCPLayerable {
 public:
  Sketch(Plot& plot, const Theme& theme);

  void begin_stroke(QPointF pixel);
  void extend_stroke(QPointF pixel);
  void clear() { strokes_.clear(); }
  bool empty() const { return strokes_.empty(); }

 protected:
  QRect clipRect() const override { return mParentPlot->axisRect()->rect(); }
  void applyDefaultAntialiasingHint(QCPPainter* painter) const override {
    painter->setAntialiasing(true);
  }
  void draw(QCPPainter* painter) override;

 private:
  const Plot& plot_;
  const Theme& theme_;
  std::vector<QPolygonF> strokes_;  // in the units of the axes
};

}  // namespace warpscope::gui
