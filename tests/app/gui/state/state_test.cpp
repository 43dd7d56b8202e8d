#include <gmock/gmock.h>

#include "app/gui/state/opened_runs.hpp"
#include "app/gui/state/replay.hpp"
#include "app/gui/state/run_in_progress.hpp"

namespace warpscope::gui {
namespace {

using testing::ElementsAre;
using Mode = Request::Mode;

constexpr Source first_gpu{Source::Kind::gpu};
constexpr Source every_gpu{Source::Kind::gpu, Source::all_gpus};
constexpr Source the_cpu{Source::Kind::cpu};
constexpr Source the_recordings{Source::Kind::recordings};

Chart chart_of_points(const std::string& id, int count) {
  return {.id = id, .series = {{.id = "line", .points = std::vector<Point>(count)}}};
}

Sources with_recording_of(const std::string& experiment) {
  return Sources(Recordings({Run{.start = {experiment}}}));
}

PageState page_showing(const std::string& chart) {
  return {.picture = {{.charts = {chart_of_points(chart, 1)}}, true}};
}

}  // namespace

TEST(Sources, PreferAGpuThenARecordingThenTheCpu) {
  const auto sources = with_recording_of("recorded");
  Description experiment{.id = "recorded", .runs_on_cpu = true};
  EXPECT_EQ(sources.for_page({}, {&experiment, false, 2}), first_gpu);
  EXPECT_EQ(sources.for_page({}, {&experiment, true, 2}), every_gpu);
  EXPECT_EQ(sources.for_page({}, {&experiment, false, 0}), the_recordings);
  EXPECT_EQ(sources.for_page(the_cpu, {&experiment, false, 2}), the_cpu);

  experiment.at_home_on_cpu = true;
  EXPECT_EQ(sources.for_page({}, {&experiment, false, 0}), the_cpu);
  // Until the machine has answered, it may turn out to have a GPU.
  EXPECT_EQ(sources.for_page({}, {&experiment, false, std::nullopt}), the_recordings);

  const Description unrecorded{.id = "other", .runs_on_cpu = true};
  EXPECT_EQ(sources.for_page({}, {&unrecorded, false, 0}), the_cpu);
}

TEST(Sources, CarryTheChosenGpuToOtherPagesOfTheSameMachine) {
  auto sources = with_recording_of("recorded");
  const Description experiment{.id = "recorded"};
  const Source third{Source::Kind::gpu, 2};
  sources.remember(third);
  EXPECT_EQ(sources.for_page({}, {&experiment, false, 4}), third);
  EXPECT_EQ(sources.for_page(every_gpu, {&experiment, false, 4}), third);
  EXPECT_FALSE(sources.can_use(third, {&experiment, false, 2}));
  sources.forget_choices();
  EXPECT_EQ(sources.for_page({}, {&experiment, false, 4}), first_gpu);
}

TEST(Sources, UseALessonsRecordingsUntilItEnds) {
  auto sources = with_recording_of("built-in");
  EXPECT_FALSE(sources.use_recordings({}));
  EXPECT_TRUE(sources.use_recordings(Recordings({warpscope::Run{.start = {"lesson"}}})));
  EXPECT_TRUE(sources.recordings().covers("lesson"));
  EXPECT_FALSE(sources.recordings().covers("built-in"));
  EXPECT_TRUE(sources.use_recordings({}));
  EXPECT_TRUE(sources.recordings().covers("built-in"));
}

TEST(Sources, NameASingleGpuTwiceWhenAllAreChosen) {
  Request of_one;
  assign_gpus(of_one, every_gpu, 1);
  EXPECT_EQ(of_one.gpu, 0);
  EXPECT_THAT(of_one.more_gpus, ElementsAre(0));
  Request of_three;
  assign_gpus(of_three, every_gpu, 3);
  EXPECT_THAT(of_three.more_gpus, ElementsAre(1, 2));
}

TEST(Pages, KeepTheirSettingsAndAreOutdatedOnAnotherMachine) {
  Pages pages;
  pages.open("one");
  pages.open_page() = {.settings = {{"n", "4"}}, .source = first_gpu, .picture = {.live = true}};
  pages.open("two");
  pages.open_page().source = the_recordings;
  pages.leave_machine();
  EXPECT_EQ(pages.open_page().source, the_recordings);
  EXPECT_FALSE(pages.open_page().outdated);
  pages.open("one");
  EXPECT_EQ(pages.open_page().settings.at("n"), "4");
  EXPECT_EQ(pages.open_page().source, std::nullopt);
  EXPECT_TRUE(pages.open_page().outdated);
}

TEST(Pages, ShowADefaultAsItShrankButNotAGivenValue) {
  const Description experiment{
      .parameters = {{.name = "n", .kind = Parameter::Kind::integer, .fallback = 64.0}}};
  PageState page{.picture = {{.start = {.parameters = {{"n", 16.0}}}}, true}};
  EXPECT_EQ(page.values(experiment, false).at("n"), Value(16.0));
  EXPECT_EQ(page.values(experiment, true).at("n"), Value(64.0));
  page.settings["n"] = "32";
  EXPECT_EQ(page.values(experiment, false).at("n"), Value(32.0));
}

TEST(Pages, GiveAnInputFileToTheOpenPageFirst) {
  const Parameter matrix{.name = "a", .kind = Parameter::Kind::input_file, .extensions = {"mtx"}};
  const std::vector<Description> all{{.id = "one", .parameters = {matrix}},
                                     {.id = "two", .parameters = {matrix}}};
  EXPECT_EQ(input_target(all, "elsewhere", "mtx").experiment, all.data());
  EXPECT_EQ(input_target(all, "two", "mtx").experiment, &all[1]);
  EXPECT_EQ(input_target(all, "two", "png").experiment, nullptr);
}

TEST(RunInProgress, KeepsTheOldPictureUntilThereIsDataToShow) {
  auto page = page_showing("old");
  RunInProgress run;
  run.begin(1, Mode::full, page);
  run.fold(chart_of_points("new", 0), page);
  EXPECT_TRUE(page.picture.run.chart("old"));
  run.fold(Points{"new", "line", {{1, 2}}}, page);
  EXPECT_FALSE(page.picture.run.chart("old"));
  EXPECT_TRUE(run.take_changes().value_or(Changes()).everything);
  EXPECT_EQ(run.fold(End{Status::done}, page), &page.picture.run);
  EXPECT_FALSE(run.is_running());
  EXPECT_FALSE(page.outdated);
}

TEST(RunInProgress, ShowsAPreviewOnlyWhenCompleteAndHoldsTheNextBack) {
  auto page = page_showing("old");
  RunInProgress run;
  EXPECT_FALSE(run.postpone_preview());
  run.begin(1, Mode::preview, page);
  run.fold(chart_of_points("new", 1), page);
  EXPECT_TRUE(page.picture.run.chart("old"));
  EXPECT_TRUE(run.postpone_preview());
  run.fold(End{Status::done}, page);
  EXPECT_TRUE(page.picture.run.chart("new"));
  EXPECT_TRUE(run.is_preview_due());
}

TEST(RunInProgress, LeavesAnOutdatedOrAStoppedPictureWhenAbandoned) {
  auto page = page_showing("old");
  RunInProgress run;
  run.begin(1, Mode::full, page);
  EXPECT_TRUE(run.abandon(page));
  EXPECT_TRUE(page.outdated);
  EXPECT_FALSE(run.builds_picture(1));

  run.begin(2, Mode::full, page);
  run.fold(chart_of_points("new", 1), page);
  EXPECT_TRUE(run.abandon(page));
  EXPECT_FALSE(page.outdated);
  EXPECT_EQ(page.picture.run.end.status, Status::cancelled);
  EXPECT_FALSE(run.abandon(page));
}

TEST(RunInProgress, LetsAViewRequestChangeChartsButNotMetrics) {
  auto page = page_showing("map");
  RunInProgress run;
  run.begin(1, Mode::view, page);
  EXPECT_FALSE(run.is_running());
  run.amend(Metric{.id = "time_ms", .value = 1}, page);
  run.amend(Marks{"map", "selection", {Mark()}}, page);
  EXPECT_TRUE(page.picture.run.metrics.empty());
  EXPECT_EQ(page.picture.run.chart("map")->marks.at("selection").size(), 1);
  EXPECT_THAT(run.take_changes().value_or(Changes()).charts, ElementsAre("map"));
  EXPECT_FALSE(run.take_changes());
}

TEST(Replay, RebuildsTheRunOverAtMostThirtyFrames) {
  Replay replay;
  replay.start({.charts = {chart_of_points("curve", 500)}, .end = {Status::done}});
  warpscope::Run rebuilt;
  std::size_t frames = 0;
  for (; replay.is_playing(); ++frames) {
    for (auto& record : replay.next_frame()) rebuilt.apply(std::move(record));
  }
  EXPECT_GT(frames, Replay::most_frames / 2);
  EXPECT_LE(frames, Replay::most_frames);
  EXPECT_EQ(rebuilt.charts.at(0).series.at(0).points.size(), 500);
  EXPECT_EQ(rebuilt.end.status, Status::done);
}

TEST(OpenedRuns, ReplaceTheSameFileAndTellNamesakesApart) {
  OpenedRuns opened;
  const std::vector<warpscope::Run> one{{.start = {"spamm"}}};
  EXPECT_EQ(opened.add(named_runs(one, "/before/run.json")), 0);
  EXPECT_EQ(opened.add(named_runs(one, "/after/run.json")), 1);
  EXPECT_EQ(opened.add(named_runs(one, "/before/run.json")), 0);
  ASSERT_EQ(opened.all().size(), 2);
  EXPECT_EQ(opened.all()[1].name, "after/run.json");
}

}  // namespace warpscope::gui
