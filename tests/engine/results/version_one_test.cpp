// What users stored with format version 1 must open, whole, in every later release.
#include <nlohmann/json.hpp>

#include "engine/compare/history.hpp"
#include "engine/lessons/files.hpp"
#include "engine/results/export/style.hpp"
#include "engine/results/export/tabulate.hpp"
#include "engine/results/recordings.hpp"
#include "engine/results/result_file.hpp"
#include "engine/results/stable_names.hpp"
#include "tests/support/files.hpp"
#include "tests/support/runs.hpp"

namespace warpscope::test {

TEST(VersionOne, AResultFileOpensWhole) {
  const auto path = fixture("version-1.json");
  const auto written_again = results_to_json(parse_results(read_file(path), path));
  EXPECT_EQ(nlohmann::json::parse(written_again), nlohmann::json::parse(read_file(path)));
}

TEST(VersionOne, ALessonOpensWholeAsTextAndAsRecorded) {
  const auto experiments = real_engine().descriptions();
  for (const auto* name : {"lesson-1.md", "recorded-lesson-1.json"}) {
    const auto lesson = lessons::load_lesson(fixture(name), "en", experiments);
    EXPECT_EQ(lesson.source, read_file(fixture("lesson-1.md")));
    ASSERT_EQ(lesson.steps.size(), 3);
    EXPECT_EQ(lesson.steps[1].controls.at(0).values, (std::vector<std::string>{"2", "4"}));
    EXPECT_EQ(lesson.steps[1].question.value_or(lessons::Question()).right, 1);
    EXPECT_TRUE(lesson.steps[2].asks_for_sketch());
  }
  const auto path = fixture("recorded-lesson-1.json");
  const auto again = lessons::recorded_lesson(lessons::load_lesson(path, "en", experiments));
  EXPECT_EQ(nlohmann::json::parse(again), nlohmann::json::parse(read_file(path)));
}

TEST(VersionOne, AHistoryOpensWhole) {
  const ScratchFolder folder;
  const auto stored = read_file(fixture("history-1.sqlite"));
  compare::History history(folder.write("history", stored), {});
  const auto entry = history.entries().at(0);
  EXPECT_EQ(entry.name, "My first");
  EXPECT_TRUE(entry.is_kept);
  const auto run = history.run(entry.id);
  EXPECT_TRUE(is_verified(run));
  EXPECT_EQ(metric_of(run, "kept_products"), 1);
  EXPECT_TRUE(chart_of(run, "norms-a").has_data());
}

// The fixture lists the experiment, chart and series of that release's CSV of its recordings.
TEST(VersionOne, CsvKeepsTheNamesOfItsSeries) {
  auto runs = Recordings::built_in().runs();
  // One cell names a map as well as a million do.
  for (auto& run : runs) {
    for (auto& chart : run.charts) {
      if (chart.grid) chart.grid = Grid{.rows = 1, .columns = 1, .cells = {0}};
      if (chart.cloud) chart.cloud = Cloud{{0}, {0}, {0}};
    }
  }
  std::set<std::string> names;
  for (const auto table = tabulate(runs); const auto& row : table.rows) {
    const auto* series = std::get_if<Text>(&row[3]);
    if (series)
      names.insert(to_string(row[1]) + '\t' + to_string(row[2]) + '\t' + stable_name(*series));
  }
  std::istringstream lines(read_file(fixture("series-names-1.tsv")));
  int count = 0;
  for (std::string line; std::getline(lines, line); ++count)
    EXPECT_TRUE(names.contains(line)) << line;
  EXPECT_GT(count, 200);

  const Chart chart{.series = {{"copy", say("device-to-device copy"), {}, {}, {}, {{1, 2}}}}};
  EXPECT_THAT(to_csv(tabulate(chart, {})), HasSubstr("\ncopy within the card,1,2,"));
}

TEST(VersionOne, AStyleFindsARewordedSeriesByEitherName) {
  const auto series = say("GPU {from} to {to}, direct", {{"from", 0}, {"to", 1}});
  EXPECT_EQ(ChartStyle({.names = {{"card 0 to 1, direct", "P2P"}}}).new_name_of(series), "P2P");
  EXPECT_EQ(ChartStyle({.names = {{"GPU 0 to 1, direct", "P2P"}}}).new_name_of(series), "P2P");
  EXPECT_EQ(ChartStyle({.names = {{"card 1 to 0, direct", "P2P"}}}).new_name_of(series),
            std::nullopt);
}

}  // namespace warpscope::test
