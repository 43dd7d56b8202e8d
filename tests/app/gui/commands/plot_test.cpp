#include <QImage>
#include <numeric>

#include "app/gui/charts/ticks.hpp"
#include "app/gui/export/figure.hpp"
#include "engine/results/result_file.hpp"
#include "tests/app/gui/window_fixture.hpp"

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
  const auto hostile = verbatim("<b>&\"x\"\x01");
  Chart chart{.title = hostile, .table = Table{{hostile}, {{"cell"}}}};
  for (const auto kind : {Chart::Kind::curve, Chart::Kind::bars, Chart::Kind::timeline,
                          Chart::Kind::heatmap, Chart::Kind::table}) {
    chart.kind = kind;
    EXPECT_THAT(text_in_svg(gui::figure_file({{{chart, say("Measured")}}}, "x.svg")),
                HasSubstr("<b>&\"x\""));
  }
  EXPECT_THAT(text_in_svg(gui::figure_file({{{chart, say("Measured")}}}, "x.svg")),
              HasSubstr("cell"));
}

TEST(Figures, ALargeCloudIsOneImageInAnSvg) {
  start_application();
  std::vector<float> places(20'000);
  std::iota(places.begin(), places.end(), 0.0F);
  const Chart chart{.cloud = Cloud{places, places, places}};
  const auto svg = gui::figure_file({{{chart, say("Measured")}}}, "x.svg");
  EXPECT_THAT(svg, HasSubstr("<image"));
  EXPECT_LT(svg.size(), 500'000);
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

TEST_F(PlotCommand, OverlaysAllThatCanBeAndTellsNamesakesApart) {
  shell(folder,
        "for f in old new; do mkdir $f; cp '" + fixture("version-1.json") + "' $f/r.json; done");
  EXPECT_EQ(plot("old/r.json new/r.json --run 3 --chart all -o s.svg && ls s-*").output,
            "s-error.svg\ns-work.svg\n");
  EXPECT_THAT(text_in_svg(read_file(folder.path("s-work.svg"))), HasSubstr("new/r"));
}

TEST_F(PlotCommand, CutsNothingOffATableOfLongWordsInAPaperColumn) {
  ASSERT_EQ(plot("'" WARPSCOPE_SOURCE_DIR
                 "/resources/recordings/errors.json' --size 85x60mm --chart codes -o a.svg")
                .status,
            0);
  auto text = text_in_svg(read_file(folder.path("a.svg")));
  EXPECT_THAT(text, testing::Not(HasSubstr("…")));
  std::erase_if(text, [](unsigned char letter) { return std::isspace(letter); });
  for (const auto* word : {"cudaErrorMemoryAllocation", "cudaErrorInvalidDevice(101)"})
    EXPECT_THAT(text, HasSubstr(word));
}

TEST_F(PlotCommand, RemarksOnWhatWillNotLookAsMeant) {
  folder.write(
      "s.json",
      R"({"format": "warpscope-style", "version": 1, "panels": ["error", "work", "norms-a", "norms-b"],
      "charts": {"eror": {"title": ""}, "error": {"names": {"bound of skipping": "b"}}}})");
  EXPECT_THAT(plot("r.json --run 3 --style s.json --size 85x60mm -o a.png").errors,
              testing::AllOf(HasSubstr("\"eror\""), HasSubstr("\"bound of skipping\""),
                             HasSubstr("4 panels are cramped")));
  EXPECT_EQ(
      plot("r.json --run 3 --chart error,work,norms-a,norms-b --size 170x100mm -o a.png").errors,
      "");
}

TEST_F(PlotCommand, NeverWritesOverItsInput) {
  folder.write("r.csv", read_file(fixture("version-1.json")));
  EXPECT_EQ(plot("r.csv -o ./r.csv").status, 2);
  EXPECT_EQ(read_file(folder.path("r.csv")), read_file(folder.path("r.json")));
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

TEST_F(PlotCommand, AppliesAStyleToLetteredPanels) {
  folder.write(
      "s.json",
      R"({"format": "warpscope-style", "version": 1, "size": "170x60mm", "dpi": 254, "dark": true,
      "charts": {"link": {"title": "Mine", "y": [100, 300]}, "card": {"legend": false}}})");
  ASSERT_EQ(plot("r.json --chart link,card --style s.json -o a.svg; warpscope plot r.json --style "
                 "s.json -o a.png")
                .status,
            0);
  const auto svg = read_file(folder.path("a.svg"));
  for (const auto* expected : {"(a) Mine", "(b) ", "300"})
    EXPECT_THAT(text_in_svg(svg), HasSubstr(expected));
  EXPECT_NEAR(std::stod(svg.substr(svg.find("width=") + 7)), 170, 0.05);
  EXPECT_THAT(svg, HasSubstr("url(#axes1)"));
  const QImage image(QString::fromStdString(folder.path("a.png")));
  EXPECT_EQ(image.size(), QSize(1700, 600));
  EXPECT_EQ(image.pixelColor(0, 0), gui::Theme::dark().surface);
  EXPECT_THAT(image.text("Source").toStdString(), HasSubstr("Recorded on NVIDIA H100"));
}

TEST_F(PlotCommand, DrawsAMetricAgainstWhatWasSwept) {
  const auto csv = shell(folder,
                         "warpscope-cli run overlap-model --sweep streams=4,1,2 --upload-ms 4 "
                         "--kernel-ms 4 --download-ms 4 "
                         "--duplex-slowdown 1 -o s.json >/dev/null && warpscope plot s.json "
                         "--metric overlapped_ms -o s.csv && cut -d, -f2,3 s.csv | tail -n+2");
  EXPECT_EQ(csv.output, "1,12\n2,8\n4,6\n") << csv.errors;
}

TEST_F(PlotCommand, AReportHoldsEveryRunAndKeepsLabelsAsText) {
  ASSERT_EQ(plot("--version; warpscope-cli run spamm --device cpu --n 64 --label '<script>%1' -o "
                 "s.json; warpscope report r.json s.json -o r.html")
                .status,
            0);
  const auto page = read_file(folder.path("r.html"));
  for (const auto* expected : {"The machine", "Method", "data:image/svg+xml", "&lt;script&gt;%1",
                               "warpscope-cli run overlap --", " --n 64 ", "--device cpu"})
    EXPECT_THAT(page, HasSubstr(expected));
  const auto runs = parse_results(read_file(folder.path("r.json")), "r.json").size() + 1;
  EXPECT_EQ(QString::fromStdString(page).count("<pre>warpscope-cli run "), runs);
  EXPECT_EQ(page.find("<script"), std::string::npos);
  EXPECT_EQ(page.find("http://"), std::string::npos);
  const auto command = page.substr(page.rfind("<pre>") + 5);
  EXPECT_THAT(shell(folder, command.substr(0, command.find('<'))).output, HasSubstr("verified"));
}

TEST_F(PlotCommand, WritesNoChartIfOneWouldOverwriteAnInput) {
  folder.write("a-card.csv", read_file(fixture("version-1.json")));
  const auto outcome = plot("a-card.csv --chart all -o a.csv");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.errors, HasSubstr("would overwrite the input a-card.csv"));
  EXPECT_FALSE(std::filesystem::exists(folder.path("a-link.csv")));
}

TEST_F(PlotCommand, KeepsTheFractionsOfTimesUnderADecimalComma) {
  folder.write("trace.json", R"({"traceEvents": [
      {"ph": "X", "cat": "kernel", "name": "k", "ts": 1700000000000000.25, "dur": 1.5},
      {"ph": "X", "cat": "kernel", "name": "k", "ts": 1700000000000002.75, "dur": 1.5}]})");
  folder.write(
      "numbers",
      "LC_NUMERIC\ndecimal_point \",\"\nthousands_sep \".\"\ngrouping 3\nEND LC_NUMERIC\n");
  const auto outcome = shell(folder, R"(localedef -c -f UTF-8 -i numbers ./comma
      warpscope plot trace.json -o point.csv
      export LOCPATH=$PWD LC_ALL=comma
      locale decimal_point; warpscope plot trace.json -o comma.csv)");
  ASSERT_EQ(outcome.output, ",\n") << outcome.errors;
  EXPECT_THAT(read_file(folder.path("comma.csv")), HasSubstr(",2.5e-3,"));
  EXPECT_EQ(read_file(folder.path("comma.csv")), read_file(folder.path("point.csv")));
}

TEST_F(PlotCommand, NamesTheCauseOfARefusal) {
  const std::vector<std::tuple<std::string, int, std::string>> cases{
      {"r.json", 2, "-o OUT"},
      {"r.json -o a.gif", 2, "must end in"},
      {"r.json -o a.png --bogus", 2, "bogus"},
      {"r.json -o a.png --run 0", 2, "--run must be from 1"},
      {"r.json -o a.png --chart x", 2, "It has: link, card"},
      {"r.json -o a.png --size 1x1", 2, "--size takes"},
      {"r.json -o a.png --dpi 1", 2, "--dpi takes"},
      {"r.json -o a.png --language fr", 2, "en or zh"},
      {"r.json -o a.png --style r.json", 2, "warpscope-style"},
      {"r.json -o a.csv --chart link,card", 2, "one chart"},
      {"r.json -o a.png --metric h2d_gbps", 2, "two values"},
      {"none.json -o a.png", 2, "No such file"},
      {"r.json r.json --run 3 -o a.png", 2, "cannot be overlaid"},
      {"r.json -o none/a.png", 1, "Cannot write none/a.png"}};
  for (const auto& [arguments, status, message] : cases) {
    const auto outcome = plot(arguments);
    EXPECT_EQ(outcome.status, status) << arguments;
    EXPECT_THAT(outcome.errors, HasSubstr(message));
    EXPECT_EQ(std::ranges::count(outcome.errors, '\n'), 1) << outcome.errors;
  }
}

}  // namespace warpscope::test
