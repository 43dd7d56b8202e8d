#include <QListWidget>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTabWidget>
#include <QTextBlock>

#include "app/gui/page/definition.hpp"
#include "engine/experiments/catalogue.hpp"
#include "tests/app/gui/window_fixture.hpp"

namespace warpscope::test {
namespace {

QString highlighted_in(const QPlainTextEdit& code) {
  QStringList lines;
  for (const auto& mark : code.extraSelections()) lines << mark.cursor.block().text();
  return lines.join('\n');
}

const Point& bar_of(const Chart& chart, std::string_view function) {
  for (const auto& series : chart.series) {
    const auto found = std::ranges::find(series.points, function, &Point::function);
    if (found != series.points.end()) return *found;
  }
  throw std::runtime_error("no bar measured " + std::string(function));
}

}  // namespace

TEST(Definition, IsFoundWithItsCommentAndNotAtACallOrADeclaration) {
  const QString source = R"(void add(int (*step)(int));
// Not here: add() {}
void twice() { if (add(0)) { add(1); } }

// Adds.
template <class Real>
__global__ void __launch_bounds__(128) add(int (*step)(int)) {
  if (step) { puts("}"); }  // }
}
int add_more() const { return 1; }
)";
  EXPECT_EQ(gui::find_definition(source, "add"), gui::LineRange({4, 8}));
  EXPECT_EQ(gui::find_definition(source, "add_more"), gui::LineRange({9, 9}));
  EXPECT_EQ(gui::find_definition(source, "puts"), std::nullopt);
  EXPECT_EQ(gui::find_definition(source, ".*"), std::nullopt);
}

TEST(Definition, ExistsForEveryRecordedBarThatNamesOne) {
  const auto experiments = all_experiments();
  const auto recordings = Recordings::built_in();
  std::map<std::string, std::set<std::string>> functions;
  for (const auto& run : recordings.runs()) {
    for (const auto& chart : run.charts) {
      for (const auto& series : chart.series) {
        for (const auto& point : series.points)
          functions[run.start.experiment].insert(point.function);
      }
    }
  }
  for (const auto& experiment : experiments) {
    const auto& description = experiment.description;
    functions[description.id].erase("");
    for (const auto& function : functions[description.id]) {
      EXPECT_TRUE(std::ranges::any_of(description.sources,
                                      [&](const SourceFile& file) {
                                        return gui::find_definition(
                                                   QString::fromStdString(file.text),
                                                   QString::fromStdString(function))
                                            .has_value();
                                      }))
          << description.id << ": " << function;
    }
  }
  EXPECT_GE(functions["transpose"].size(), 7);
  EXPECT_GE(functions["reduction"].size(), 9);
  EXPECT_GE(functions["neighbours"].size(), 3);
}

TEST_F(Window, ShowsAClickedBarsKernelWholeAt1280By720) {
  window->resize(1280, 720);
  open_page("Transpose");
  auto& view = part_of<gui::ChartView>("ladder");
  const auto bar = bar_of(view.chart(), "transpose_padded_tile");
  QTest::mouseClick(&view, Qt::LeftButton, {}, view.pixel_of(bar.y / 2, bar.x));
  QTest::qWait(50);
  auto& code = find<QPlainTextEdit>("code");
  EXPECT_THAT(highlighted_in(code).toStdString(), HasSubstr("Real tile[32][33];"));
  EXPECT_THAT(highlighted_in(code).toStdString(), Not(HasSubstr("Real tile[32][32];")));
  EXPECT_EQ(code.horizontalScrollBar()->maximum(), 0);
  for (const auto& line : code.extraSelections())
    EXPECT_TRUE(code.viewport()->rect().contains(code.cursorRect(line.cursor)));
  EXPECT_EQ(window->size(), QSize(1280, 720));
  screenshot("kernel-of-a-bar");

  QTest::keyClick(&view, Qt::Key_Up);
  EXPECT_THAT(highlighted_in(code).toStdString(), HasSubstr("Real tile[32][32];"));

  // The navigation has made room, and its pages are in a menu.
  choose_from_menu("pagesMenu", "Reduction");
  EXPECT_EQ(window->session().page_id(), "reduction");
  EXPECT_EQ(highlighted_in(code), "");
  auto& times = part_of<gui::ChartView>("time");
  QTest::keyClick(&times, Qt::Key_Space);
  QTest::keyClick(&times, Qt::Key_Down);
  EXPECT_THAT(highlighted_in(code).toStdString(), HasSubstr("void sum_in_global_memory("));
  screenshot("kernel-by-keys");
  part_of<QTabWidget>("sidePanel").setCurrentIndex(0);
  EXPECT_EQ(find<QListWidget>("navigation").currentItem()->text(), "Reduction");
}

}  // namespace warpscope::test
