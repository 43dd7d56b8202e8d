#include "engine/compare/regressions.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/compare/overlay.hpp"
#include "engine/imports/open.hpp"
#include "engine/model/bars.hpp"
#include "engine/results/result_file.hpp"
#include "tests/support/files.hpp"
#include "tests/support/runs.hpp"

namespace warpscope::test {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::StartsWith;

class Regressions : public testing::Test {
 protected:
  using Runs = std::vector<warpscope::Run>;

  // See tests/fake_gpus/machine.hpp.
  Runs health_of(const std::string& gpus, const std::string& pairs = "") {
    shell(folder, fmt::format("FAKE_GPUS='{}' FAKE_PAIRS='{}' fake-gpus-cli run --suite health "
                              "-o health.json",
                              gpus, pairs));
    return imports::open_runs(folder.path("health.json"));
  }

  // As it is read back from a converted file.
  Runs nvbandwidth_of(const std::vector<int>& uploads) {
    std::string text = "nvbandwidth Version: v0.8\n";
    std::string heading;
    for (std::size_t gpu = 0; gpu < uploads.size(); ++gpu) {
      text += fmt::format("Device {}: NVIDIA A100\n", gpu);
      heading += fmt::format("{:10}", gpu);
    }
    text += fmt::format(
        "\nRunning host_to_device_memcpy_ce.\nmemcpy CE CPU(row) -> GPU(column) bandwidth (GB/s)\n"
        "  {}\n 0{:7}.00\n\nSUM host_to_device_memcpy_ce 1.00\n",
        heading, fmt::join(uploads, ".00"));
    return parse_results(results_to_json(imports::open_runs(folder.write("tool.txt", text))), "");
  }

  static std::vector<std::string> lines(const Runs& before, const Runs& after) {
    return compare::regressions_between(before, after, 0.05).lines;
  }

  ScratchFolder folder;
};

TEST_F(Regressions, NameEachSlowGpuOfAnImportWorstFirst) {
  const auto before = nvbandwidth_of({24, 24, 24, 24});
  const auto after = nvbandwidth_of({24, 20, 24, 6});
  EXPECT_THAT(lines(before, after),
              ElementsAre(StartsWith("GPU 3: slower"), StartsWith("GPU 1: slower")));
  EXPECT_THAT(lines(after, before), IsEmpty());
  EXPECT_THAT(lines(before, nvbandwidth_of({12, 12, 11, 12})),
              ElementsAre(testing::AllOf(StartsWith("Every GPU: slower"), HasSubstr("GPU 2"))));
  EXPECT_THAT(lines(before, nvbandwidth_of({24})),
              ElementsAre(StartsWith("GPUs 1, 2, 3: no result")));

  const auto page = compare::side_by_side({{"a", before.at(0)}, {"b", after.at(0)}});
  EXPECT_THAT(in_english(page.sentence()), HasSubstr("GPU 3: slower"));
  EXPECT_EQ(chart_of(page, "gpu-ratios").table.value_or(Table()).rows.at(0).at(4),
            Cell(Quantity{0.25, "×"}));
}

TEST_F(Regressions, GiveOneLineForEachCauseInAHealthCheck) {
  const auto before = health_of("H100 H100 H100");
  for (const auto& [gpus, pairs, line] :
       {std::tuple("H100 H100 H100+slot4", "", "GPU 2: slower"),
        {"H100 H100", "", "GPU 2: no result"},
        {"H100 H100+busy H100", "", "GPU 1: no result"},
        {"H100 H100+corrupt H100", "", "GPU 1: no result"},
        {"H100", "", "GPUs 1, 2: no result"},
        {"H100 H100 H100", "0>1:blocked", "GPUs 0 and 1: no result"},
        {"H100 H100 H100", "2>1:slow", "GPUs 1 and 2: slower"},
        {"H100 H100 H100", "0>2:write", "GPUs 0 and 2: no result"}})
    EXPECT_THAT(lines(before, health_of(gpus, pairs)), ElementsAre(StartsWith(line)))
        << gpus << pairs;
}

TEST_F(Regressions, SeeASecondSlowGpuBehindTheSlowestButNoFaultInANewOne) {
  const auto before = health_of("H100+slot4 H100");
  EXPECT_THAT(lines(before, health_of("H100+slot4 H100+slot4")),
              ElementsAre(StartsWith("GPU 1: slower")));
  EXPECT_THAT(lines(health_of("H100 H100"), health_of("H100 H100 H100+slot4")), IsEmpty());
}

TEST_F(Regressions, ReadTheWordsOfOlderFiles) {
  const auto with = [](double rate) {
    const Bar first{{"Card {card}", {{"card", 0}}}, Role::upload, {.y = 25}, {"alone"}};
    const Bar second{{"Card {card}", {{"card", 1}}}, Role::upload, {.y = rate}, {"alone"}};
    return warpscope::Run{
        .start = {"bandwidth"},
        .charts = {bars_chart("uploads", {"Uploads"}, {}, 0, {.unit = "GB/s"}, {first, second})},
        .end = {Status::done}};
  };
  EXPECT_THAT(lines({with(25)}, {with(6)}), ElementsAre(StartsWith("GPU 1: slower")));
}

TEST_F(Regressions, JudgeOnlyFiguresWithADirection) {
  const auto fails = [](const char* experiment, Metric metric, double factor) {
    metric.value = 10;
    metric.lower_is_better = true;  // as old files may say of anything
    const warpscope::Run before{.start = {experiment}, .metrics = {metric}, .end = {Status::done}};
    auto after = before;
    after.metrics[0].value = 10 * factor;
    return !lines({before}, {after}).empty();
  };
  for (const auto* id : {"hidden_ms", "idle_ms", "step_ms", "communication_ms"})
    EXPECT_FALSE(fails("trace", {.id = id, .unit = "ms"}, 2)) << id;
  for (const auto* id : {"total_ms", "length_ms"})
    EXPECT_TRUE(fails("trace", {.id = id, .unit = "ms"}, 2)) << id;
  EXPECT_FALSE(fails("spamm", {.id = "planning_ms", .unit = "ms"}, 2));
  EXPECT_TRUE(fails("spamm", {.id = "dense_ms", .unit = "ms"}, 2));
  EXPECT_FALSE(fails("spamm", {.id = "speedup", .unit = "×"}, 0.5));
  EXPECT_FALSE(fails("overlap", {.id = "model_ms", .unit = "ms", .origin = Origin::modelled}, 2));
  EXPECT_TRUE(fails("libraries", {.id = "scan_billions_per_second"}, 0.5));
  EXPECT_FALSE(fails("libraries", {.id = "scan_billions_per_second"}, 2));
}

TEST_F(Regressions, IncludeAnAnswerThatIsNoLongerRight) {
  const warpscope::Run right{.start = {"purification"}, .end = {Status::done, {}, true}};
  const warpscope::Run doubted{.start = {"purification"}, .end = {Status::done, verbatim("Off.")}};
  EXPECT_THAT(lines({right}, {doubted}),
              ElementsAre(HasSubstr("no longer gives the right answer")));
  EXPECT_THAT(lines({doubted}, {right}), IsEmpty());
}

TEST_F(Regressions, SetEachGpusRunAgainstItsOwn) {
  const auto on = [](int gpu, double time) {
    return warpscope::Run{.start = {.experiment = "transpose", .machine = {.gpus = {gpu}}},
                          .metrics = {{.id = "best_ms", .value = time, .unit = "ms"}},
                          .end = {Status::done}};
  };
  EXPECT_THAT(lines({on(0, 1), on(1, 5)}, {on(1, 5)}),
              ElementsAre("run 1 of A, transpose on GPU 0, is missing from B."));
  EXPECT_THAT(lines({on(0, 1), on(1, 5)}, {on(1, 9), on(0, 1)}),
              ElementsAre(StartsWith("transpose on GPU 1: slower")));
}

}  // namespace warpscope::test
