#include <QPlainTextEdit>
#include <QTabBar>
#include <QTextBrowser>

#include "tests/app/gui/window_fixture.hpp"

namespace warpscope::test {

TEST_F(Window, EveryPageOfTheCourseOpensOnItsRecording) {
  std::vector<std::string> opened;
  for (const auto* page : {"Grid", "Errors", "Vector add", "Roofline", "Transpose", "Reduction",
                           "Neighbours", "Argon", "Libraries"}) {
    open_page(page);
    wait_for_run();
    EXPECT_THAT(label("badge"), HasSubstr("Recorded on NVIDIA H100")) << page;
    opened.push_back(shown().start.experiment);
    auto& sheets = find<QTabBar>("sheets");
    for (int sheet = 0; sheet < sheets.count(); ++sheet) {
      open_sheet(sheets.tabText(sheet));
      screenshot(QString("course-%1-%2").arg(QString(page).left(6)).arg(sheet));
    }
  }
  EXPECT_THAT(opened, testing::ElementsAre("grid", "errors", "vector-add", "roofline", "transpose",
                                           "reduction", "neighbours", "md", "libraries"));
}

TEST_F(Window, ARecordedThreadWorksOutItsIndex) {
  open_page("Grid");
  wait_for_run();
  QTest::qWait(50);
  auto& map = part_of<gui::ChartView>("threads");
  QTest::mouseClick(&map, Qt::LeftButton, {}, map.pixel_of(13, 10));
  QStringList texts;
  for (const auto* text : find<QWidget>("threads").findChildren<QLabel*>()) texts << text->text();
  EXPECT_THAT(texts.join(' ').toStdString(), HasSubstr("10 × 28 + 13 = 293"));
  screenshot("course-click");
}

TEST_F(Window, APageThatCannotRunShowsItsTextAndSource) {
  open_page("Unified memory");
  EXPECT_THAT(part_of<QTextBrowser>("reading").toPlainText().toStdString(),
              HasSubstr("not yet been run on hardware"));
  EXPECT_THAT(part_of<QPlainTextEdit>("reading").toPlainText().toStdString(),
              HasSubstr("prefetch"));
  EXPECT_FALSE(find<QPushButton>("run").isEnabled());
  screenshot("course-unified");
}

TEST_F(Window, AFileOfPointsIsSearchedAndDrawn) {
  open_page("Neighbours");
  open_matrix(folder.write("mine.csv", "x,y\n0,0\n1,0\n2,0\n2,5\n"));
  EXPECT_EQ(metric_of(shown(), "pairs"), 2);
  EXPECT_THAT(
      find<gui::ChartView>({}, &find<QFrame>("points")).chart().cloud.value_or(Cloud()).values,
      testing::ElementsAre(1, 2, 1, 0));
  screenshot("course-points");
}

}  // namespace warpscope::test
