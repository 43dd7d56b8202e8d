#include "app/gui/markdown/formula_glyphs.hpp"

#include <QFile>
#include <QFontMetricsF>
#include <QHash>
#include <QPaintEngine>
#include <QRawFont>
#include <QSvgRenderer>

namespace warpscope::gui {
namespace {

QString file_of(const FormulaFont& font) {
  const QString style = QString(font.is_bold ? "Bold" : "") + (font.is_italic ? "Italic" : "");
  QString path;
  for (const auto& wanted : QStringList{style, font.is_bold ? "Bold" : "", "Regular", "Italic"}) {
    path = QString(":/katex/fonts/KaTeX_%1-%2.ttf").arg(font.family, wanted);
    if (QFile::exists(path)) break;
  }
  return path;
}

Formula outline_of_letter(char32_t letter, const FormulaFont& font) {
  const auto text = QString::fromUcs4(&letter, 1);
  for (const auto& choice : {font, FormulaFont()}) {
    const QRawFont face(file_of(choice), Formula::em, QFont::PreferNoHinting);
    if (!face.supportsCharacter(letter)) continue;
    const auto glyphs = face.glyphIndexesForString(text);
    return {{{face.pathForGlyph(glyphs.front())}},
            face.advancesForGlyphIndexes(glyphs).front().x()};
  }
  QFont other("Inter");
  other.setPixelSize(static_cast<int>(0.85 * Formula::em));
  other.setBold(font.is_bold);
  QPainterPath outline;
  outline.addText({}, other, text);
  return {{{outline}}, QFontMetricsF(other).horizontalAdvance(text)};
}

// Qt reads path data only while it draws an SVG file.
class PathCatcher : public QPaintEngine, public QPaintDevice {
 public:
  PathCatcher() : QPaintEngine(AllFeatures) {}

  QPainterPath caught;

  bool begin(QPaintDevice* /*device*/) override { return true; }
  bool end() override { return true; }
  void updateState(const QPaintEngineState& /*changed*/) override {}
  void drawPath(const QPainterPath& path) override { caught = path; }
  void drawPixmap(const QRectF& /*to*/, const QPixmap& /*what*/, const QRectF& /*from*/) override {}
  Type type() const override { return User; }
  QPaintEngine* paintEngine() const override { return &engine_; }
  int metric(PaintDeviceMetric /*which*/) const override { return 1; }

 private:
  QPaintEngine& engine_ = *this;
};

}  // namespace

FormulaFont FormulaFont::within(const QStringList& classes) const {
  static const QHash<QString, FormulaFont> whole{{"mathnormal", {"Math", false, true}},
                                                 {"mathit", {"Main", false, true}},
                                                 {"mathbf", {"Main", true}},
                                                 {"boldsymbol", {"Math", true, true}},
                                                 {"mathboldsf", {"SansSerif", true}},
                                                 {"mathitsf", {"SansSerif", false, true}},
                                                 {"mainrm", {}},
                                                 {"small-op", {"Size1"}},
                                                 {"large-op", {"Size2"}},
                                                 {"delim-size1", {"Size1"}},
                                                 {"delim-size4", {"Size4"}}};
  static const QHash<QString, QString> families{
      {"textrm", "Main"},       {"textsf", "SansSerif"},  {"mathsf", "SansSerif"},
      {"texttt", "Typewriter"}, {"mathtt", "Typewriter"}, {"amsrm", "AMS"},
      {"mathbb", "AMS"},        {"textbb", "AMS"},        {"mathcal", "Caligraphic"},
      {"mathfrak", "Fraktur"},  {"textfrak", "Fraktur"},  {"mathscr", "Script"},
      {"textscr", "Script"}};
  auto font = *this;
  for (const auto& name : classes) {
    font = whole.value(name, font);
    font.family = families.value(name, font.family);
    font.is_bold |= name == "textbf";
    font.is_italic = name == "textit" || (font.is_italic && name != "mathrm");
    if (name.startsWith("size") && classes.contains("delimsizing")) font = {"S" + name.sliced(1)};
  }
  return font;
}

Formula outline_of_letters(const QString& text, const FormulaFont& font) {
  static std::map<std::tuple<char32_t, QString, bool, bool>, Formula> letters;
  Formula line{{{}}};
  for (const char32_t letter : text.toUcs4()) {
    if (QChar::category(letter) == QChar::Other_Format) continue;
    auto [found, is_new] = letters.try_emplace({letter, font.family, font.is_bold, font.is_italic});
    if (is_new) found->second = outline_of_letter(letter, font);
    line.inks[0].outline.addPath(found->second.inks[0].outline.translated(line.width, 0));
    line.width += found->second.width;
  }
  return line;
}

QPainterPath outline_of_path(const QString& data) {
  PathCatcher catcher;
  QPainter painter(&catcher);
  QSvgRenderer(QString(R"(<svg viewBox="0 0 1 1"><path d="%1"/></svg>)").arg(data).toUtf8())
      .render(&painter);
  painter.end();
  return catcher.caught;
}

}  // namespace warpscope::gui
