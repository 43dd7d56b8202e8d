#include <QImage>
#include <QXmlStreamReader>

#include "app/gui/charts/ticks.hpp"
#include "app/gui/export/figure.hpp"
#include "tests/gui/window_fixture.hpp"

namespace warpscope::test {
namespace {

std::string tick_labels(const Axis& axis, double low, double high, double pixels) {
  QStringList labels;
  const auto extent = [](const QString& label) {
    return 7.0 * static_cast<double>(label.size()) + 20;
  };
  for (const auto& tick : gui::choose_ticks(axis, {low, high, pixels, extent}))
    labels << tick.label;
  return labels.join('|').toStdString();
}

// All the text of an SVG file, which must be well formed.
std::string text_in_svg(const std::string& svg) {
  QXmlStreamReader reader(QByteArray::fromStdString(svg));
  std::string text;
  while (!reader.atEnd()) {
    if (reader.readNext() == QXmlStreamReader::Characters)
      text += reader.text().toString().toStdString();
  }
  return reader.hasError() ? reader.errorString().toStdString() : text;
}

}  // namespace

TEST(Ticks, AreRoundAndNeverTouch) {
  const Axis log{.scale = Axis::Scale::log};
  EXPECT_EQ(tick_labels({.unit = "B", .scale = Axis::Scale::log}, 1000, 1.1e9, 300),
            "1 KiB|32 KiB|1 MiB|32 MiB|1 GiB");
  EXPECT_EQ(tick_labels(log, 5e-7, 2, 200), "10⁻⁶|10⁻⁴|10⁻²|10⁰");
  EXPECT_EQ(tick_labels(log, 0.9, 1.9, 300), "1|1.2|1.4|1.6|1.8");
  EXPECT_EQ(tick_labels({}, 0, 0.35, 200), "0|0.1|0.2|0.3");
}

TEST(Figures, KeepUsersTextAsTextInEveryKindOfChart) {
  start_application();
  const auto hostile = verbatim("<b>&\"x\"");
  Chart chart{.title = hostile, .table = Table{{hostile}, {{"cell"}}}};
  for (const auto kind : {Chart::Kind::curve, Chart::Kind::bars, Chart::Kind::timeline,
                          Chart::Kind::heatmap, Chart::Kind::table}) {
    chart.kind = kind;
    EXPECT_THAT(text_in_svg(gui::figure_file({chart, say("Measured")}, "x.svg")),
                HasSubstr("<b>&\"x\""));
  }
  EXPECT_THAT(text_in_svg(gui::figure_file({chart, say("Measured")}, "x.svg")), HasSubstr("cell"));
}

class PlotCommand : public testing::Test {
 protected:
  Outcome plot(const std::string& arguments) const {
    return shell(folder,
                 "cp '" + fixture("version-1.json") + "' r.json; warpscope plot " + arguments);
  }
  ScratchFolder folder;
};

TEST_F(PlotCommand, WritesEachFormatWithNoDisplay) {
  ASSERT_EQ(plot("r.json -o a.png --size 800x500").status, 0);
  EXPECT_EQ(QImage(QString::fromStdString(folder.path("a.png"))).size(), QSize(800, 500));

  ASSERT_EQ(plot("r.json -o a.svg").status, 0);
  const auto text = text_in_svg(read_file(folder.path("a.svg")));
  for (const auto* expected : {"Across the link", "1 MiB", "Recorded on NVIDIA H100"})
    EXPECT_THAT(text, HasSubstr(expected));

  ASSERT_EQ(plot("r.json --run 2 --chart ways --size 85x60mm -o a.PDF").status, 0);
  const auto pdf = read_file(folder.path("a.PDF"));
  EXPECT_THAT(pdf, testing::StartsWith("%PDF"));
  EXPECT_NE(pdf.find("/MediaBox [0 0 241.000000 170.000000]"), std::string::npos);

  ASSERT_EQ(plot("r.json --experiment overlap -o a.csv").status, 0);
  EXPECT_EQ(std::ranges::count(read_file(folder.path("a.csv")), '\n'), 13);
}

TEST_F(PlotCommand, WritesAllChartsAndOverlaysFiles) {
  EXPECT_EQ(plot("r.json --run 3 --chart all -o s.svg && ls s-*").output,
            "s-error.svg\ns-norms-a.svg\ns-norms-b.svg\ns-products.svg\ns-work.svg\n");
  ASSERT_EQ(
      plot(
          "--version; cp r.json other.json; warpscope plot r.json other.json --chart card -o a.svg")
          .status,
      0);
  EXPECT_THAT(text_in_svg(read_file(folder.path("a.svg"))),
              HasSubstr("other: copy within the card"));
}

TEST_F(PlotCommand, NamesTheCauseOfARefusal) {
  const std::vector<std::tuple<std::string, int, std::string>> cases{
      {"r.json", 2, "-o OUT"},
      {"r.json -o a.gif", 2, "must end in"},
      {"r.json -o a.png --bogus", 2, "bogus"},
      {"r.json -o a.png --run 0", 2, "--run must be from 1"},
      {"r.json -o a.png --chart x", 2, "It has: link, card"},
      {"r.json -o a.png --size 1x1", 2, "--size takes"},
      {"none.json -o a.png", 2, "No such file"},
      {"r.json r.json --run 3 -o a.png", 2, "can be overlaid"},
      {"r.json -o none/a.png", 1, "Cannot write none/a.png"}};
  for (const auto& [arguments, status, message] : cases) {
    const auto outcome = plot(arguments);
    EXPECT_EQ(outcome.status, status) << arguments;
    EXPECT_THAT(outcome.errors, HasSubstr(message));
    EXPECT_EQ(std::ranges::count(outcome.errors, '\n'), 1) << outcome.errors;
  }
}

}  // namespace warpscope::test
