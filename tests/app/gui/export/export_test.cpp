#include <QApplication>
#include <QClipboard>

#include "app/gui/export/export_dialog.hpp"
#include "tests/app/gui/window_fixture.hpp"

namespace warpscope::test {

class Exporting : public Window {
 protected:
  void open_dialog(const char* chart) const {
    QTest::mouseClick(&find<QPushButton>("export", &find<QFrame>(chart)), Qt::LeftButton);
    wait_until([&] { return !preview().isNull(); });
  }
  QImage preview() const { return find<QLabel>("preview").pixmap().toImage(); }
  void fill(const char* name, const QString& text) const {
    auto& field = find<QLineEdit>(name);
    field.selectAll();
    QTest::keyClicks(&field, text);
  }
  void write(const char* button, const std::string& name) const {
    wait_until([&] { return find<QPushButton>(button).isEnabled(); });
    click(button);
    answer_dialog(folder.path(name));
    wait_for_file(name);
  }
};

TEST_F(Exporting, AChartLeavesItsCardAsCsv) {
  open_dialog("card");
  write("write", "chart.csv");
  EXPECT_THAT(read_file(folder.path("chart.csv")), HasSubstr("copy within the card,1024,"));
}

TEST_F(Exporting, ThePreviewFollowsAndPlotRepeatsTheSavedStyle) {
  click("save");
  answer_dialog(folder.path("run.json"));
  open_dialog("link");
  const auto before = preview();
  choose(find<QComboBox>("presets"), "Full width");
  fill("figureTitle", "Mine & yours");
  fill("xLow", "1 MiB");
  find<QListWidget>("names").item(0)->setText("up");
  find<QListWidget>("panels").item(1)->setCheckState(Qt::Checked);
  wait_until([&] { return preview() != before; });
  QTest::qWait(100);
  screenshot("export-dialog", &find<QDialog>("exportDialog"));
  write("saveStyle", "style.json");
  const auto style = load_style(folder.path("style.json"));
  EXPECT_EQ(style.size.text(), "170x100mm");
  EXPECT_EQ(style.charts.at("link").x.low, 1 << 20);

  write("write", "window.svg");
  EXPECT_THAT(text_in_svg(read_file(folder.path("window.svg"))), HasSubstr("(a) Mine & yours"));
  ASSERT_EQ(shell(folder, "warpscope plot run.json --style style.json -o plot.svg").status, 0);
  EXPECT_EQ(text_in_svg(read_file(folder.path("plot.svg"))),
            text_in_svg(read_file(folder.path("window.svg"))));
}

TEST_F(Exporting, ARangeThatCannotBeDrawnSaysWhy) {
  open_dialog("link");
  for (const auto& [text, why] :
       {std::pair("lots", "not a number"), {"0", "above zero"}, {"1e15", "shows nothing"}}) {
    fill("xLow", text);
    wait_until([&, expected = why] { return label("note").find(expected) != std::string::npos; });
    EXPECT_FALSE(find<QPushButton>("write").isEnabled());
  }
}

TEST_F(Exporting, CopiesAFigureAndACommand) {
  open_dialog("link");
  click("copyFigure");
  EXPECT_EQ(QApplication::clipboard()->image().size(), QSize(1600, 900));
  click("close");
  open_page("Copy and compute");
  choose_from_menu("exportMenu", "Copy as command");
  EXPECT_THAT(QApplication::clipboard()->text().toStdString(),
              testing::MatchesRegex("warpscope-cli run overlap .*--streams [0-9]+.*"));
  choose_from_menu("exportMenu", "Report…");
  answer_dialog(folder.path("report.html"));
  wait_for_file("report.html");
  EXPECT_THAT(read_file(folder.path("report.html")), HasSubstr("To repeat it"));
}

}  // namespace warpscope::test
