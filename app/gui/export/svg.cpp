#include "app/gui/export/svg.hpp"

#include <QBuffer>
#include <QRegularExpression>
#include <QSvgGenerator>
#include <QUuid>

#include "app/gui/export/figure_painting.hpp"

namespace warpscope::gui {

// Qt 6.4's generator neither clips nor escapes its title. So a token that no user's text can hold
// is written in those places, and replaced afterwards.
QByteArray figure_svg(const Figure& figure) {
  constexpr int fine = 960;  // the generator takes whole units, and gives the size in millimetres
  const auto token = QUuid::createUuid().toString(QUuid::Id128);
  const auto page = layout_size(figure.style.size);
  QBuffer bytes;
  QSvgGenerator generator;
  generator.setOutputDevice(&bytes);
  generator.setTitle(token + "title");
  generator.setDescription(token + "description");
  generator.setResolution(fine);
  generator.setSize((in_inches(figure.style.size) * fine).toSize());
  generator.setViewBox(QRect({}, page));
  QStringList clips;
  paint_figure(generator, page, figure, [&](QPainter& painter, const QRectF& area) {
    painter.setPen(Qt::black);
    painter.drawText(QPointF(), token + "clip");
    clips
        << (area.isEmpty()
                ? "</g></g><g>"
                : QString(
                      R"x(</g><clipPath id="axes%1"><rect x="%2" y="%3" width="%4" height="%5"/></clipPath><g clip-path="url(#axes%1)"><g>)x")
                      .arg(clips.size() / 2)
                      .arg(area.x() - 0.5)
                      .arg(area.y() - 0.5)
                      .arg(area.width() + 1)
                      .arg(area.height() + 1));
  });

  auto svg = QString::fromUtf8(bytes.data());
  const QRegularExpression mark("<text[^>]*>" + token + "clip</text>");
  for (const auto& clip : clips) {
    const auto found = mark.match(svg);
    svg.replace(found.capturedStart(), found.capturedLength(), clip);
  }
  static const QRegularExpression not_xml(R"([\x00-\x08\x0b\x0c\x0e-\x1f\x{fffe}\x{ffff}])");
  return svg
      .replace(R"(font-family="Inter")",
               R"(font-family="Inter, 'Helvetica Neue', Arial, sans-serif")")
      .replace("<image ", R"(<image style="image-rendering:pixelated" )")
      .replace(token + "title", figure.title().toHtmlEscaped())
      .replace(token + "description", figure.footnote().toHtmlEscaped())
      .remove(not_xml)
      .toUtf8();
}

}  // namespace warpscope::gui
