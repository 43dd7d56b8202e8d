// What users stored with format version 1 must open, whole, in every later release.
#include <nlohmann/json.hpp>

#include "engine/compare/history.hpp"
#include "engine/lessons/files.hpp"
#include "engine/results/result_file.hpp"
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
  const compare::History history(folder.write("history", stored), {});
  const auto entry = history.entries().at(0);
  EXPECT_EQ(entry.name, "My first");
  EXPECT_TRUE(entry.is_kept);
  const auto run = history.run(entry.id);
  EXPECT_TRUE(is_verified(run));
  EXPECT_EQ(metric_of(run, "kept_products"), 1);
  EXPECT_TRUE(chart_of(run, "norms-a").has_data());
}

}  // namespace warpscope::test
