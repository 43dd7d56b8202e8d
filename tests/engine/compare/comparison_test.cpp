#include "engine/compare/comparison.hpp"

#include "engine/compare/command.hpp"
#include "engine/compare/overlay.hpp"
#include "engine/compare/sweep_page.hpp"
#include "engine/results/result_file.hpp"
#include "tests/support/files.hpp"
#include "tests/support/runs.hpp"

namespace warpscope::test {
namespace {

Run run_with(double value, double reach, const std::string& unit = "ms") {
  return {.start = {.experiment = "overlap", .parameters = {{"streams", value}}},
          .metrics = {{.id = "m",
                       .value = value,
                       .unit = unit,
                       .spread = Spread{value - reach, value + reach}}},
          .end = {.status = Status::done, .verified = true}};
}

}  // namespace

TEST(Comparison, FailsOnlyOnASlowDownBeyondTheLimitAndTheNoise) {
  const ScratchFolder folder;
  auto failed = run_with(100, 1);
  failed.end.status = Status::failed;
  const std::vector<std::tuple<warpscope::Run, warpscope::Run, int, std::string>> cases{
      {run_with(100, 1), run_with(110, 1), 1, "1.100×  slower, over the limit"},
      {run_with(100, 1), run_with(104, 1), 0, "streams differs: 100 → 104"},
      {run_with(100, 8), run_with(110, 8), 0, "within the noise"},
      {run_with(100, 1), run_with(50, 1), 0, "faster"},
      {run_with(100, 1, "GB/s"), run_with(90, 1, "GB/s"), 1, "slower"},
      {run_with(100, 1, "GB/s"), run_with(120, 1, "GB/s"), 0, "faster"},
      {run_with(100, 1, ""), run_with(200, 1, ""), 0, "2.000×  differs"},
      {run_with(100, 1), failed, 1, "Failed"}};
  for (const auto& [before, after, status, text] : cases) {
    folder.write("a.json", results_to_json({before}));
    folder.write("b.json", results_to_json({after}));
    const auto outcome = shell(folder, "warpscope-cli compare a.json b.json --fail-over 5%");
    EXPECT_EQ(outcome.status, status) << outcome.output;
    EXPECT_THAT(outcome.output, HasSubstr(text));
    EXPECT_EQ(shell(folder, "warpscope-cli compare a.json b.json").status, 0);
  }
  EXPECT_EQ(shell(folder, "warpscope-cli compare a.json b.json --fail-over much").status, 2);
}

TEST(Comparison, PairsRunsByTheirParametersFirst) {
  EXPECT_THAT(compare::pair_up({run_with(1, 0), run_with(2, 0), run_with(3, 0)},
                               {run_with(2, 0), run_with(9, 0)}),
              testing::ElementsAre(std::pair(0, 1), std::pair(1, 0)));
}

TEST(Comparison, OverlaysBarsByTheNamesOfTheirCategories) {
  const auto bars = [](const std::vector<Text>& names) {
    return warpscope::Run{.charts = {{.id = "c",
                                      .kind = Chart::Kind::bars,
                                      .x = {.scale = Axis::Scale::categories, .categories = names},
                                      .series = {{.points = {{0, 5}, {1, 7}}}}}}};
  };
  const auto chart =
      compare::overlay({{"old", bars({{"p"}, {"q"}})}, {"new", bars({{"q"}, {"r"}})}}, "c");
  EXPECT_EQ(chart.x.categories.size(), 3);
  EXPECT_EQ(in_english(chart.series.at(1).name), "new");
  EXPECT_EQ(chart.series.at(1).points.at(0).x, 1);
}

TEST(Comparison, ACommandKeepsAFileNameAsOneWord) {
  const ScratchFolder folder;
  const std::string name = "it's $(touch x) `a`;.csv";
  folder.write(name, "1,2\n3,4\n");
  const auto run = run_experiment("spamm", {{"a", folder.path(name)}});
  const auto command = compare::command_for(run.start, real_engine().find("spamm").description);
  ASSERT_EQ(shell(folder, command + " -o again.json").status, 0) << command;
  EXPECT_EQ(parse_results(read_file(folder.path("again.json")), "").at(0).start.parameters,
            run.start.parameters);
  EXPECT_FALSE(std::filesystem::exists(folder.path("x")));
}

TEST(Comparison, FailsIfARunOrAMainSpeedIsGone) {
  const ScratchFolder folder;
  auto run = run_with(1, 0);
  run.metrics[0].headline = 1;
  folder.write("two.json", results_to_json({run, run}));
  folder.write("one.json", results_to_json({run}));
  run.metrics.clear();
  folder.write("bare.json", results_to_json({run}));
  for (const auto& [files, status] :
       {std::pair("two.json one.json", 1), {"one.json two.json", 0}, {"one.json bare.json", 1}})
    EXPECT_EQ(shell(folder, std::string("warpscope-cli compare --fail-over 5% ") + files).status,
              status)
        << files;
}

TEST(Comparison, SaysWhetherAFigureThatIsNoSpeedGotWorse) {
  compare::Change change{run_with(3, 0.1, "×").metrics[0], run_with(2, 0.1, "×").metrics[0]};
  change.after.lower_is_better = false;
  EXPECT_EQ(in_english(change.verdict()), "worse");
  change.after.lower_is_better = true;
  EXPECT_EQ(in_english(change.verdict()), "better");
}

TEST(Comparison, ReplaysWithEachRunsOwnPoints) {
  const auto curve = [](double y, const std::string& unit) {
    return warpscope::Run{
        .charts = {{.id = "c", .y = {.unit = unit}, .series = {{.id = "s", .points = {{0, y}}}}}}};
  };
  warpscope::Run replayed;
  for (auto& record :
       unfold(compare::side_by_side({{"old", curve(5, "ms")}, {"new", curve(7, "ms")}})))
    replayed.apply(std::move(record));
  EXPECT_EQ(chart_of(replayed, "c").series.at(1).points.at(0).y, 7);
  EXPECT_EQ(
      chart_of(compare::side_by_side({{"old", curve(5, "ms")}, {"new", curve(7, "s")}}), "c-last")
          .y.unit,
      "s");
}

TEST(Comparison, ACommandNamesTheGpusThatRan) {
  const ScratchFolder folder;
  for (const std::string gpus : {"1", "0,0", "0,2"}) {
    shell(folder,
          "FAKE_GPUS='H100 H100 H100' fake-gpus-cli run devices -o r.json --device " + gpus);
    EXPECT_EQ(compare::command_for(parse_results(read_file(folder.path("r.json")), "").at(0).start,
                                   {.id = "devices"}),
              "warpscope-cli run devices --device " + gpus);
  }
}

TEST(Comparison, VouchesForNoDifferenceWithTheNoiseOfOneSide) {
  compare::Change change{run_with(100, 1).metrics[0], {.value = 100.5, .unit = "ms"}};
  EXPECT_EQ(in_english(change.verdict()), "within the noise");
  change.after.value = 110;
  EXPECT_EQ(in_english(change.verdict()), "differs; noise unknown");
  EXPECT_TRUE(change.is_slower_by(0.05));
}

TEST(Comparison, DoesNotPassAnImportOffAsOurOwn) {
  auto ours = run_with(1, 0);
  ours.start.machine.device = "H100";
  ours.start.parameters = {{"mode", std::string("sweep")}};
  ours.end = {.status = Status::done, .verified = true};
  auto theirs = ours;
  theirs.start = {.experiment = ours.start.experiment,
                  .machine = {"V100"},
                  .origin = Origin::imported,
                  .label = "nvbandwidth"};
  for (auto& metric : theirs.metrics) metric.spread.reset();
  theirs.metrics.at(0).value = 100;
  const auto page = compare::side_by_side({{"a", ours}, {"b", theirs}});
  EXPECT_EQ(in_english(describe_origin(page, false)),
            "a: Recorded on H100 · verified;  b: Imported from nvbandwidth");
  EXPECT_EQ(in_english(page.sentence()),
            "From a to b, the noise is unknown. What changed: device (H100 → V100), "
            "tool (Warpscope → nvbandwidth).");
}

TEST(Comparison, RatiosAndSweepsCarryTheCaveatsOfTheirMetrics) {
  auto flawed = run_with(2, 0);
  flawed.metrics[0].headline = 1;
  flawed.metrics[0].caveats = {Caveat::throttled};
  auto later = run_with(4, 0);
  later.metrics[0].headline = 1;
  const auto page = compare::side_by_side({{"a", flawed}, {"b", later}});
  EXPECT_EQ(page.metrics.at(0).caveats, Caveats{Caveat::throttled});
  EXPECT_EQ(to_string(chart_of(page, "ratios").table.value_or(Table()).rows.at(0).at(4)),
            "slower (throttled)");
  auto failed = run_with(8, 0);
  failed.end.status = Status::failed;
  const auto sweep = compare::sweep_page({flawed, later, failed}, {}).value_or(warpscope::Run());
  EXPECT_EQ(sweep.caveats(), Caveats{Caveat::throttled});
  EXPECT_THAT(in_english(sweep.sentence()), HasSubstr("Only 2 of its 3 runs finished"));
}

TEST(Comparison, KeepsAFigureThatTheFirstRunLacks) {
  auto bare = run_with(1, 0);
  bare.metrics.clear();
  const auto page =
      compare::side_by_side({{"a", bare}, {"b", run_with(2, 0)}, {"c", run_with(6, 0)}});
  EXPECT_EQ(chart_of(page, "ratios").table.value_or(Table()).rows.at(1).at(3),
            Cell(Quantity{3, "×"}));
}

}  // namespace warpscope::test
