#include "tests/app/gui/export/painted_figure.hpp"

#include <QHash>
#include <QPaintEngine>
#include <QPainterPath>
#include <span>

#include "app/gui/export/figure_painting.hpp"

namespace warpscope::test {
namespace {

// It draws nothing, and notes where everything would be.
class NotingDevice : public QPaintDevice, private QPaintEngine {
 public:
  explicit NotingDevice(PaintedFigure& notes) : QPaintEngine(AllFeatures), notes_(notes) {}
  QPaintEngine* paintEngine() const override { return engine_; }

 private:
  int metric(PaintDeviceMetric which) const override {
    if (which == PdmWidth || which == PdmHeight) return 10'000;
    if (which == PdmDevicePixelRatioScaled) return static_cast<int>(devicePixelRatioFScale());
    return which == PdmDevicePixelRatio ? 1 : 96;
  }

  bool begin(QPaintDevice* /*device*/) override { return true; }
  bool end() override { return true; }
  Type type() const override { return User; }
  void updateState(const QPaintEngineState& /*state*/) override {}
  void drawPixmap(const QRectF& /*to*/, const QPixmap& /*picture*/,
                  const QRectF& /*from*/) override {}
  void drawPath(const QPainterPath& /*path*/) override {}
  void drawPolygon(const QPointF* /*corners*/, int /*count*/, PolygonDrawMode /*mode*/) override {}

  void drawImage(const QRectF& /*to*/, const QImage& image, const QRectF& /*from*/,
                 Qt::ImageConversionFlags /*flags*/) override {
    notes_.images.push_back(image);
  }

  void drawEllipse(const QRectF& /*box*/) override {
    notes_.rings.push_back(painter()->pen().color());
  }

  void drawLines(const QLineF* lines, int count) override {
    for (const auto& line : std::span(lines, count))
      notes_.strokes.push_back({painter()->transform().map(line), painter()->pen().color()});
  }

  void drawRects(const QRectF* boxes, int count) override {
    if (painter()->brush().style() != Qt::SolidPattern) return;
    for (const auto& box : std::span(boxes, count))
      notes_.fills.push_back({painter()->transform().mapRect(box), painter()->brush().color()});
  }

  void drawTextItem(const QPointF& start, const QTextItem& item) override {
    static QHash<std::pair<QFont, QString>, QRectF> inks;
    const auto text = item.text();
    if (text.trimmed().isEmpty()) return;
    auto& ink = inks[{item.font(), text}];
    if (ink.isNull()) {
      QPainterPath outline;
      outline.addText(0, 0, item.font(), text);
      ink = outline.boundingRect();
    }
    const auto place = painter()->transform();
    notes_.words.push_back(
        {text, place.mapRect(ink.translated(start)),
         painter()->hasClipping() ? place.mapRect(painter()->clipBoundingRect()) : notes_.page,
         1.0 * item.font().pixelSize()});
  }

  PaintedFigure& notes_;
  QPaintEngine* engine_ = this;
};

// Outlines of letters differ from their advances by a little.
QRectF core_of(const QRectF& box) { return box.adjusted(0.6, 0.3, -0.6, -0.3); }

// Its ground, if it has one, must lie within the bar too.
bool bulges(const PaintedFigure::Words& words, const std::vector<PaintedFigure::Fill>& fills) {
  const PaintedFigure::Fill* bar = nullptr;
  for (const auto& fill : fills) {
    if (qGray(fill.colour.rgb()) > 215 || !fill.box.intersects(core_of(words.ink))) continue;
    if (!bar) bar = &fill;
    if (!fill.box.contains(core_of(words.ink)) || !bar->box.contains(core_of(fill.box)))
      return true;
  }
  return false;
}

}  // namespace

QString without_spaces(QString text) {
  return text.removeIf([](QChar letter) { return letter.isSpace(); });
}

PaintedFigure::PaintedFigure(const gui::Figure& figure)
    : page({}, gui::layout_size(figure.style.size)) {
  NotingDevice device(*this);
  gui::paint_figure(device, page.size(), figure, [this](QPainter&, const QRectF& area) {
    if (!area.isEmpty()) plots.push_back(area);
  });
}

QString PaintedFigure::letters() const {
  QString all;
  for (const auto& one : words) all += one.text;
  return without_spaces(all);
}

QStringList PaintedFigure::faults() const {
  QStringList found;
  for (auto one = words.begin(); one != words.end(); ++one) {
    const auto ink = core_of(one->ink);
    if (!page.contains(ink.center()) || !(page & one->clip).adjusted(-1, -1, 1, 1).contains(ink))
      found << one->text + " is cut off";
    if (one->type_size < 9) found << one->text + " is too small";
    if (bulges(*one, fills)) found << one->text + " bulges from a bar";
    for (auto other = words.begin(); other != one; ++other) {
      if (ink.intersects(core_of(other->ink))) found << one->text + " overlaps " + other->text;
    }
  }
  return found;
}

}  // namespace warpscope::test
