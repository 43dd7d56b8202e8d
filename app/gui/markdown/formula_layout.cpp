#include "app/gui/markdown/formula_layout.hpp"

#include <QHash>
#include <QXmlStreamReader>
#include <array>

#include "app/gui/markdown/formula_glyphs.hpp"

namespace warpscope::gui {
namespace {

constexpr int deepest_element = 400;

struct KatexElement {
  QString tag;  // empty for text
  QString text;
  QStringList classes;
  QHash<QString, QString> properties;  // its attributes, and the parts of its style
  std::vector<KatexElement> children;

  bool is(const char* name) const { return classes.contains(name); }
  bool is_any(std::initializer_list<const char*> names) const {
    return std::ranges::any_of(names, [this](const char* name) { return is(name); });
  }
  double ems(const char* name) const { return properties.value(name).remove("em").toDouble(); }
};

KatexElement read_element(QXmlStreamReader& reader, int depth) {
  KatexElement element{reader.name().toString()};
  for (const auto& attribute : reader.attributes())
    element.properties[attribute.name().toString()] = attribute.value().toString();
  element.classes = element.properties.value("class").split(' ');
  for (const auto& rule : element.properties.value("style").split(';'))
    element.properties[rule.section(':', 0, 0).trimmed()] = rule.section(':', 1).trimmed();
  if (depth > deepest_element) reader.raiseError("It is nested too deeply");
  while (!reader.atEnd() && reader.readNext() != QXmlStreamReader::EndElement) {
    if (reader.isStartElement()) element.children.push_back(read_element(reader, depth + 1));
    if (reader.isCharacters()) element.children.push_back({.text = reader.text().toString()});
  }
  return element;
}

// What an element inherits.
struct FormulaStyle {
  FormulaFont font;
  double em = Formula::em;
  QColor colour;
  double alignment = 0;  // 0 for left, 1 for right
  double room = 0;       // the width of the stack that it is a row of

  FormulaStyle within(const KatexElement& element) const {
    static constexpr std::array sizes{0.5, 0.6, 0.7, 0.8, 0.9, 1.0, 1.2, 1.44, 1.728, 2.074, 2.488};
    const auto size = [](const QString& number) {
      return sizes.at(std::clamp<int>(number.toInt(), 1, sizes.size()) - 1);
    };
    auto inner = *this;
    inner.font = font.within(element.classes);
    for (const auto& name : element.is("sizing") ? element.classes : QStringList()) {
      if (name.startsWith("reset-size")) inner.em /= size(name.sliced(10));
      if (name.startsWith("size")) inner.em *= size(name.sliced(4));
    }
    if (element.properties.contains("color")) inner.colour = element.properties.value("color");
    if (element.is_any(
            {"mfrac", "op-limits", "accent", "col-align-c", "x-arrow", "mover", "munder"}))
      inner.alignment = 0.5;
    if (element.is_any({"msupsub", "col-align-l", "svg-align"})) inner.alignment = 0;
    if (element.is("col-align-r")) inner.alignment = 1;
    return inner;
  }
};

struct FormulaBox : Formula {
  bool stretches = false;  // to the width of its stack

  void put(const Formula& part, double x, double y) {
    for (const auto& ink : part.inks) inks.push_back({ink.outline.translated(x, y), ink.colour});
  }
  void fill(const QRectF& area, const QColor& colour) {
    if (area.isEmpty()) return;
    inks.push_back({{}, colour});
    inks.back().outline.addRect(area);
  }
};

FormulaBox lay_out(const KatexElement& element, const FormulaStyle& outer);

// Each row has a strut, from whose top it is shifted.
FormulaBox lay_out_stack(const KatexElement& stack, FormulaStyle style) {
  style.room = 0;
  FormulaBox whole;
  std::vector<FormulaBox> rows;
  for (const auto& row : stack.children)
    whole.width = std::max(whole.width, rows.emplace_back(lay_out(row, style)).width);
  style.room = whole.width;
  for (std::size_t place = 0; place < rows.size(); ++place) {
    const auto& row = stack.children[place];
    if (rows[place].stretches) rows[place] = lay_out(row, style);
    whole.put(rows[place], (whole.width - rows[place].width) * style.within(row).alignment,
              row.children.empty() ? 0 : row.children.front().ems("height") * style.em);
  }
  return whole;
}

QPainterPath outline_of_line(const KatexElement& line, const QRectF& frame, double em) {
  const auto share = [&](const char* name) { return line.properties.value(name) == "0" ? 0 : 1; };
  QPainterPath middle(frame.topLeft() +
                      QPointF(share("x1") * frame.width(), share("y1") * frame.height()));
  middle.lineTo(frame.topLeft() +
                QPointF(share("x2") * frame.width(), share("y2") * frame.height()));
  QPainterPathStroker stroker;
  stroker.setWidth(line.ems("stroke-width") * em);
  return stroker.createStroke(middle);
}

// The picture of a root or an arrow is 400 em long, and is cut to its frame.
QPainterPath outline_of_svg(const KatexElement& svg, const QRectF& frame, double em) {
  const auto view = svg.properties.value("viewBox").split(' ');
  const auto fit = svg.properties.value("preserveAspectRatio");
  QPainterPath outline;
  for (const auto& shape : svg.children) {
    if (shape.tag == "line") outline.addPath(outline_of_line(shape, frame, em));
    if (shape.tag != "path" || view.size() != 4) continue;
    const double down = frame.height() / view[3].toDouble();
    const double across = fit == "none" ? frame.width() / view[2].toDouble() : down;
    const double anchor = fit.startsWith("xMin") ? 0 : fit.startsWith("xMax") ? 1 : 0.5;
    const double left = frame.left() + anchor * (frame.width() - across * view[2].toDouble());
    outline.addPath(QTransform(across, 0, 0, down, left, frame.top())
                        .map(outline_of_path(shape.properties.value("d"))));
  }
  QPainterPath window;
  window.addRect(frame);
  outline.setFillRule(Qt::WindingFill);
  return fit.endsWith("slice") ? outline.intersected(window) : outline;
}

void add_pictures(const KatexElement& element, const QRectF& frame, const FormulaStyle& style,
                  FormulaBox& box) {
  static const QHash<QString, std::pair<double, double>> pieces{{"halfarrow-left", {0, 0.502}},
                                                                {"halfarrow-right", {0.498, 0.502}},
                                                                {"brace-left", {0, 0.251}},
                                                                {"brace-center", {0.25, 0.5}},
                                                                {"brace-right", {0.749, 0.251}}};
  for (const auto& child : element.children) {
    if (child.tag == "svg")
      box.inks.push_back({outline_of_svg(child, frame, style.em), style.colour});
    if (const auto piece = pieces.constFind(child.classes.value(0)); piece != pieces.cend())
      add_pictures(child,
                   {frame.left() + piece->first * frame.width(), frame.top(),
                    piece->second * frame.width(), frame.height()},
                   style, box);
  }
}

// A rule, a frame or a picture, which stands on the baseline.
FormulaBox lay_out_drawing(const KatexElement& element, const FormulaStyle& style) {
  const auto length = [&](const char* name) { return element.ems(name) * style.em; };
  FormulaBox box;
  const double upright = length("border-right-width");
  box.stretches = upright == 0 && !element.is("rule") && !element.properties.contains("width");
  box.width = box.stretches ? std::max(style.room, length("min-width")) : length("width") + upright;
  const double thickness = element.is("sout")
                               ? 0.08 * style.em
                               : length("border-bottom-width") + length("border-top-width");
  const double height = std::max(length("height"), thickness);
  const QRectF frame(0, -height - length("bottom") - length("vertical-align"), box.width, height);
  if (element.properties.contains("background-color")) {
    box.fill(frame, element.properties.value("background-color"));
  }
  if (element.is_any({"fbox", "fcolorbox"})) {
    const double border = 0.04 * style.em;
    box.fill(frame, style.colour);
    QPainterPath hole;
    hole.addRect(frame.adjusted(border, border, -border, -border));
    if (!box.inks.empty()) box.inks.back().outline.addPath(hole.toReversed());
  } else if (thickness > 0 || upright > 0) {
    box.fill(element.is("sout") ? QRectF(0, -thickness, box.width, thickness) : frame,
             style.colour);
  }
  add_pictures(element, frame, style, box);
  return box;
}

bool is_drawing(const KatexElement& element) {
  return element.is_any({"stretchy", "rule", "vertical-separator"}) ||
         element.properties.contains("border-bottom-width") ||
         (!element.children.empty() && element.children.front().tag == "svg");
}

FormulaBox lay_out_row(const KatexElement& element, const FormulaStyle& style) {
  FormulaBox box;
  double x = 0;
  double y = 0;
  for (const auto& child : element.children) {
    if (child.is("newline") && element.is("katex-html")) {
      x = 0;
      y = std::max(y + 1.3 * style.em, box.bounds().bottom() + style.em);
    }
    const auto part = lay_out(child, style);
    box.put(part, x, y);
    box.stretches |= part.stretches;
    x += part.width;
    box.width = y == 0 ? x : std::max(box.width, x);
    if (element.is("vlist-t") || element.is("vlist-r")) break;  // the rest only props it up
  }
  return box;
}

FormulaBox lay_out_letters(const QString& text, const FormulaStyle& style) {
  const double scale = style.em / Formula::em;
  const auto letters = outline_of_letters(text, style.font);
  return {{{{QTransform::fromScale(scale, scale).map(letters.inks[0].outline), style.colour}},
           letters.width * scale}};
}

FormulaBox lay_out(const KatexElement& element, const FormulaStyle& outer) {
  if (element.tag.isEmpty()) return lay_out_letters(element.text, outer);
  static const QHash<QString, std::pair<double, double>> margins{{"root", {5.0 / 18, -10.0 / 18}},
                                                                 {"nulldelimiter", {0, 0.12}},
                                                                 {"boxpad", {0.3, 0.3}},
                                                                 {"x-arrow-pad", {0.5, 0.5}},
                                                                 {"cancel-pad", {0.2, 0.2}},
                                                                 {"cancel-lap", {-0.2, -0.2}},
                                                                 {"tag", {2, 0}}};
  const auto style = outer.within(element);
  auto content = element.is("vlist")   ? lay_out_stack(element, style)
                 : is_drawing(element) ? lay_out_drawing(element, style)
                                       : lay_out_row(element, style);
  double before = element.ems("margin-left") + element.ems("padding-left");
  double after = element.ems("margin-right");
  for (const auto& name : element.classes) {
    before += margins.value(name).first;
    after += margins.value(name).second;
  }
  const double lap = element.is("llap") ? 1 : element.is("clap") ? 0.5 : 0;
  FormulaBox box;
  box.put(content, (before + element.ems("left")) * style.em - lap * content.width,
          element.ems("top") * style.em);
  if (element.is_any({"llap", "rlap", "clap"}) ||
      (element.is("accent-body") && !element.is("accent-full")))
    content.width = 0;
  if (element.is("arraycolsep")) content.width = element.ems("width") * style.em;
  box.width = content.width + (before + after) * style.em;
  box.stretches = content.stretches;
  return box;
}

}  // namespace

Formula lay_out_formula(const QString& html) {
  QXmlStreamReader reader(html);
  reader.readNextStartElement();
  const auto root = read_element(reader, 0);
  if (reader.hasError()) return {.error = reader.errorString()};
  const auto box = lay_out(root, {});
  Formula formula{.width = box.width};
  for (auto ink : box.inks) {
    ink.outline.setFillRule(Qt::WindingFill);
    if (!ink.outline.isEmpty() && ink.colour.alpha() > 0) formula.inks.push_back(std::move(ink));
  }
  return formula;
}

}  // namespace warpscope::gui
