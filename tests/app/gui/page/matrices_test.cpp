#include <QLineEdit>

#include "tests/app/gui/window_fixture.hpp"
#include "tests/support/matrix_files.hpp"

namespace warpscope::test {

TEST_F(Window, ZoomingIntoATileShowsItsEntries) {
  open_page("Norm map");
  wait_for_run();
  auto& map = part_of<gui::ChartView>("norms-a");
  for (int notch = 0; notch < 12; ++notch) QTest::keyClick(&map, Qt::Key_Plus);
  wait_until([&] { return map.chart().detail.has_value(); });
  EXPECT_EQ(map.chart().detail.value_or(Detail()).grid.split, 32);
  EXPECT_FALSE(window->session().is_busy());
  QTest::qWait(50);
  screenshot("zoom-tiles");
  for (int notch = 0; notch < 13; ++notch) QTest::keyClick(&map, Qt::Key_Plus);
  QTest::qWait(200);
  screenshot("zoom-entries");
  QTest::keyClick(&map, Qt::Key_Home);
  wait_until([&] { return !map.chart().detail; });
}

TEST_F(Window, ReorderingShowsTheMapBeforeAndAfter) {
  open_page("Norm map");
  choose(part_of<QComboBox>("matrix"), "Cluster");
  choose(part_of<QComboBox>("reorder"), "RCM");
  type("max-error", "1e-4");
  wait_for_run();
  EXPECT_EQ(part_of<QLineEdit>("tau").text(), "");
  for (const auto& [sheet, chart] : {std::pair("Order", "before"),
                                     {"Error", "errors"},
                                     {"Tiles", "choices"},
                                     {"Sparsity", "products"}}) {
    open_sheet(sheet);
    EXPECT_TRUE(part_of<gui::ChartView>(chart).chart().has_data());
    screenshot(sheet);
  }
  open_sheet(QString::fromStdString(in_english(chart_of(shown(), "after").sheet)));
  const auto tiles_in = [&](const char* map) {
    return std::ranges::count_if(part_of<gui::ChartView>(map).chart().grid.value_or(Grid()).cells,
                                 [](float norm) { return norm > 1e-2; });
  };
  EXPECT_GE(tiles_in("after"), 32);  // the diagonal
  EXPECT_LT(tiles_in("after"), tiles_in("before") / 2);
}

TEST_F(Window, ATableOpensAndItsProductIsSavedOnce) {
  open_matrix(folder.write("a.csv", "1;2\n3;4,5\n"));
  click("save-output");
  answer_dialog(folder.path("c"));
  wait_for_run();
  EXPECT_EQ(read_dense(read_file(folder.path("c.npy")), "c.npy").entries,
            (Entries{7, 11, 16.5, 26.25}));
  EXPECT_EQ(label("status"), "Saved c.npy.");
  std::filesystem::remove(folder.path("c.npy"));
  type("tau", "1");
  wait_for_run();
  EXPECT_FALSE(std::filesystem::exists(folder.path("c.npy")));
}

TEST_F(Window, PurificationFillsItsMapLiveAndTheMarkerStepsBack) {
  open_page("Purification");
  std::set<std::string> titles;
  const auto title = [&] {
    return shown().chart("density") ? in_english(shown().chart("density")->title) : "";
  };
  wait_until([&] { return titles.insert(title()), !window->session().is_busy(); });
  EXPECT_GE(titles.size(), 5);
  wait_for_run();
  screenshot("purification");
  auto& curve = part_of<gui::ChartView>("idempotency");
  QTest::mousePress(&curve, Qt::LeftButton, {},
                    curve.pixel_of(metric_of(shown(), "iterations"), 1e-2));
  QTest::mouseRelease(&curve, Qt::LeftButton, {}, curve.pixel_of(3, 1e-2));
  wait_until([&] { return title() == "Tile norms of X after 3 iterations"; });
  for (const auto* sheet : {"Accuracy", "Growth"}) {
    open_sheet(sheet);
    screenshot(sheet);
  }
}

}  // namespace warpscope::test
