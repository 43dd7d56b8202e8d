#include <QTextBrowser>

#include "engine/results/result_file.hpp"
#include "tests/app/gui/window_fixture.hpp"

namespace warpscope::test {

TEST_F(Window, StarsANumberWithACaveatAndNamesItOnThePageAndInAFigure) {
  const Point flawed{.y = 7, .caveats = {Caveat::throttled}};
  const warpscope::Run run{
      .start = {"bandwidth"},
      .charts = {{.id = "rates",
                  .kind = Chart::Kind::bars,
                  .series = {{.id = "one", .points = {flawed}}}}},
      .metrics =
          {{.id = "a", .value = 2, .unit = "ms", .headline = 1},
           {.id = "b", .value = 3, .unit = "ms", .headline = 2, .caveats = {Caveat::unsteady}}},
      .end = {Status::done, {}, true}};
  window->open(QString::fromStdString(folder.write("run.json", results_to_json({run}))));
  wait_until([this] { return shown().chart("rates") != nullptr; });
  EXPECT_THAT(figures(), testing::ElementsAre("2 ms", "3 ms*"));
  EXPECT_EQ(label("caveats"), "* unsteady, throttled");
  EXPECT_THAT(part_of<QTextBrowser>("sidePanel").toPlainText().toStdString(),
              HasSubstr("lowered its clocks"));

  ASSERT_EQ(shell(folder, "warpscope plot run.json -o a.svg").status, 0);
  EXPECT_THAT(text_in_svg(read_file(folder.path("a.svg"))),
              testing::AllOf(HasSubstr("7*"), HasSubstr("* throttled")));
}

}  // namespace warpscope::test
