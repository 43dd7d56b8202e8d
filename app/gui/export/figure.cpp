#include "app/gui/export/figure.hpp"

#include <QBuffer>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSvgGenerator>
#include <filesystem>

#include "app/gui/charts/plot.hpp"
#include "app/gui/words.hpp"
#include "engine/core/errors.hpp"
#include "engine/results/tabulate.hpp"

namespace warpscope::gui {
namespace {

constexpr double millimetres_per_inch = 25.4;
constexpr double print_resolution = 300;

// A figure is laid out in the units of the window's type. On paper 12 of them make 8 points; in
// pixels the figure is enlarged until it is about the size of a chart in the window.
QSize layout_size(const FigureSize& size) {
  if (size.in_millimetres)
    return (size.size * (72 * chart_type_size / 8.0 / millimetres_per_inch)).toSize();
  return (size.size / std::max(1.0, std::min(size.size.width() / 800, size.size.height() / 450)))
      .toSize();
}

QSizeF in_inches(const FigureSize& size) {
  return size.size / (size.in_millimetres ? millimetres_per_inch : 96);
}

// Quoted figures owe nothing to the run that shows them.
QString footnote_of(const Figure& figure) {
  const auto caption = translated(figure.chart.footnote());
  if (caption.isEmpty()) return translated(figure.origin);
  return figure.chart.origin == Origin::quoted ? caption
                                               : translated(figure.origin) + ". " + caption;
}

void paint_figure(QPaintDevice& device, QSizeF device_size, const Figure& figure,
                  const FigureSize& size, bool as_vectors) {
  const auto page = layout_size(size);
  QCPPainter painter(&device);
  painter.setMode(QCPPainter::pmVectorized, as_vectors);
  painter.setMode(QCPPainter::pmNonCosmetic);
  painter.setRenderHint(QPainter::LosslessImageRendering);
  painter.scale(device_size.width() / page.width(), device_size.height() / page.height());
  painter.fillRect(QRect({}, page), figure.theme.surface);

  const int margin = page.width() < 500 ? 4 : 14;
  auto free = QRect({}, page).adjusted(margin, margin, -margin, -margin);
  const auto write = [&](const QString& text, const QFont& font, const QColor& colour, int flags) {
    const auto box = QFontMetrics(font).boundingRect(free, flags | Qt::TextWordWrap, text);
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(free, flags | Qt::TextWordWrap, text);
    return box.height() + margin / 2;
  };
  const auto& chart = figure.chart;
  free.setTop(free.top() + write(with_origin(chart.title, chart.origin),
                                 Theme::font(14, QFont::DemiBold), figure.theme.text,
                                 Qt::AlignTop));
  free.setBottom(free.bottom() -
                 write(footnote_of(figure), Theme::font(10), figure.theme.muted, Qt::AlignBottom));

  Plot plot;
  plot.show_chart(chart, figure.theme);
  plot.fit();
  painter.translate(free.topLeft());
  plot.toPainter(&painter, free.width(), std::max(free.height(), 1));
}

void write_svg(QIODevice& output, const Figure& figure, const FigureSize& size) {
  constexpr int fine = 960;  // the generator takes whole units, and gives the size in millimetres
  const auto page = layout_size(size);
  QSvgGenerator svg;
  svg.setOutputDevice(&output);
  svg.setTitle("Warpscope");
  svg.setDescription("");
  svg.setResolution(fine);
  svg.setSize((in_inches(size) * fine).toSize());
  svg.setViewBox(QRect({}, page));
  paint_figure(svg, page, figure, size, true);
}

void write_pdf(QIODevice& output, const Figure& figure, const FigureSize& size) {
  QPdfWriter pdf(&output);
  pdf.setTitle(translated(figure.chart.title));
  pdf.setCreator("Warpscope " WARPSCOPE_VERSION);
  pdf.setPageSize(QPageSize(in_inches(size), QPageSize::Inch, {}, QPageSize::ExactMatch));
  pdf.setPageMargins({});
  paint_figure(pdf, QSizeF(pdf.width(), pdf.height()), figure, size, true);
}

}  // namespace

FigureSize FigureSize::parse(const std::string& text) {
  static const QRegularExpression form(R"(^\s*([\d.]+)\s*(?:mm)?\s*[x×]\s*([\d.]+)\s*(mm|px)?\s*$)",
                                       QRegularExpression::CaseInsensitiveOption);
  const auto match = form.match(QString::fromStdString(text));
  const FigureSize parsed{{match.captured(1).toDouble(), match.captured(2).toDouble()},
                          match.captured(3).toLower() == "mm"};
  const auto [shorter, longer] = std::minmax({parsed.size.width(), parsed.size.height()});
  if (parsed.in_millimetres ? shorter >= 40 && longer <= 1000 : shorter >= 160 && longer <= 12000)
    return parsed;
  throw BadInput(
      say("--size takes 40 to 1000 millimetres, as in 85x60mm, or 160 to 12000 pixels, as in "
          "1600x900, not \"{text}\".",
          {{"text", text}}));
}

QImage figure_image(const Figure& figure, const FigureSize& size) {
  const auto pixels = size.in_millimetres ? in_inches(size) * print_resolution : size.size;
  QImage image(pixels.toSize(), QImage::Format_ARGB32_Premultiplied);
  if (image.isNull())
    throw OutOfMemory(say("This size does not fit: the image is too large for the memory."));
  image.fill(figure.theme.surface);
  paint_figure(image, image.size(), figure, size, false);
  const int dots_per_metre =
      qRound(image.width() / in_inches(size).width() / millimetres_per_inch * 1000);
  image.setDotsPerMeterX(dots_per_metre);
  image.setDotsPerMeterY(dots_per_metre);
  image.setText("Source", footnote_of(figure));
  return image;
}

std::string figure_file(const Figure& figure, const std::string& path, const FigureSize& size) {
  const auto ending = lower_case(std::filesystem::path(path).extension().string());
  if (ending == ".csv") return to_csv(tabulate(figure.chart, figure.origin));
  QBuffer bytes;
  bytes.open(QIODevice::WriteOnly);
  if (ending == ".png") {
    figure_image(figure, size).save(&bytes, "PNG");
  } else if (ending == ".svg") {
    write_svg(bytes, figure, size);
  } else if (ending == ".pdf") {
    write_pdf(bytes, figure, size);
  } else {
    throw BadInput(say("{file} must end in .png, .svg, .pdf or .csv.", {{"file", path}}));
  }
  return bytes.data().toStdString();
}

}  // namespace warpscope::gui
