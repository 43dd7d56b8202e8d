#include <cmath>

#include "engine/experiments/spamm/speed_charts.hpp"
#include "tests/support/files.hpp"
#include "tests/support/runs.hpp"

namespace warpscope::test {
namespace {

std::string market_file(const ScratchFolder& folder, const std::string& name,
                        const std::string& body) {
  return folder.write(name, "%%MatrixMarket matrix coordinate real general\n" + body);
}

// Two tiles by three, times three by one. The products of norms are 6 and 0.002 in the first row of
// C, and 0.02 in the second.
Settings two_files(const ScratchFolder& folder) {
  return {{"a", market_file(folder, "a.mtx", "40 70 3\n1 1 2\n1 33 0.001\n40 33 -0.01\n")},
          {"b", market_file(folder, "b.mtx", "70 5 3\n1 1 3\n33 2 2\n70 5 1\n")},
          {"tau", "0.01"}};
}

Grid grid_of(const Run& run, const std::string& id) {
  return chart_of(run, id).grid.value_or(Grid());
}

}  // namespace

TEST(NormMap, GivesTheKnownAnswersOnTheCpu) { expect_known_spamm_answers({}); }

TEST(NormMap, GivesTheKnownAnswersForThePublicSample) {
  if (sample("matrices/pdb1aft.mtx").empty()) GTEST_SKIP() << "the public samples are absent";
  expect_known_sample_answers(sample("matrices/pdb1aft.mtx"), {});
}

TEST(NormMap, MultipliesTwoFilesAndDimsWhatIsUnused) {
  const ScratchFolder folder;
  const auto run = run_experiment("spamm", two_files(folder));
  ASSERT_TRUE(is_verified(run));
  EXPECT_EQ(metric_of(run, "kept_products"), 2);
  EXPECT_EQ(metric_of(run, "nonzero_products"), 3);
  EXPECT_EQ(metric_of(run, "total_products"), 6);
  EXPECT_NEAR(metric_of(run, "relative_error"), 0.002 / std::hypot(6, 0.002, 0.02), 1e-9);
  EXPECT_THAT(grid_of(run, "norms-a").dimmed, testing::ElementsAre(0, 1, 0, 0, 0, 0));
  EXPECT_THAT(grid_of(run, "norms-b").dimmed, testing::ElementsAre(0, 0, 1));
  EXPECT_THAT(grid_of(run, "products").cells, testing::ElementsAre(1, 1));
  EXPECT_THAT(in_english(run.sentence()), HasSubstr("33.3% of the 3 non-empty"));
}

TEST(NormMap, AViewRequestOutlinesTilesAndTimesNothing) {
  const ScratchFolder folder;
  auto engine = real_engine();
  Request request{
      .experiment = "spamm", .settings = two_files(folder), .mode = Request::Mode::preview};
  auto run = run_in(engine, request);
  EXPECT_FALSE(run.end.verified);
  request.settings.insert({{"tile-row", "1"}, {"tile-column", "0"}});
  request.mode = Request::Mode::view;
  run_in(engine,
         {.experiment = "bandwidth", .settings = {{"max-size", "1KiB"}}});  // takes the cache
  engine.run(request, {[&](Record record) { run.apply(std::move(record)); }});
  const auto place_of = [&](const char* id) {
    const auto& marks = chart_of(run, id).marks.at("selection");
    return std::tuple(marks.size(), marks.at(0).y, marks.at(0).x);
  };
  EXPECT_EQ(place_of("norms-a"), std::tuple(1U, 1, 1));
  EXPECT_EQ(place_of("norms-b"), std::tuple(1U, 1, 0));
  EXPECT_TRUE(std::isnan(metric_of(run, "time_ms")));
}

TEST(NormMap, ReadsAFileAgainWhenItHasChanged) {
  const ScratchFolder folder;
  auto engine = real_engine();
  for (const int entry : {2, 30}) {
    const auto path = market_file(folder, "a.mtx", "1 1 1\n1 1 " + std::to_string(entry));
    EXPECT_EQ(
        metric_of(run_in(engine, {.experiment = "spamm", .settings = {{"a", path}}}), "norm_a"),
        entry);
  }
}

TEST(NormMap, KeepsTinyEntriesWhoseSquaresVanishInFloat) {
  const ScratchFolder folder;
  const auto run =
      run_experiment("spamm", {{"a", market_file(folder, "a.mtx", "1 1 1\n1 1 1e-30\n")},
                               {"b", market_file(folder, "b.mtx", "1 1 1\n1 1 1e30\n")},
                               {"tau", "0.5"}});
  EXPECT_EQ(metric_of(run, "kept_products"), 1);
  EXPECT_LT(metric_of(run, "relative_error"), 2e-7);
}

TEST(NormMap, ErrorsAreAbsoluteWhenTheProductIsZero) {
  const auto run = run_experiment("spamm", {{"n", "40"}, {"scale", "0"}});
  EXPECT_TRUE(is_verified(run));
  EXPECT_EQ(metric_of(run, "relative_error"), 0);
  EXPECT_THAT(in_english(run.metric("relative_error")->label), HasSubstr("Absolute"));
}

TEST(NormMap, EstimatesTheErrorOfALargeProductAndSaysSo) {
  const auto run = run_experiment(
      "spamm", {{"n", "40000"}, {"decay", "0.3"}, {"tau", "1e-2"}, {"explore", "off"}});
  ASSERT_TRUE(is_verified(run));
  EXPECT_EQ(run.metric("relative_error")->origin, Origin::estimated);
  EXPECT_EQ(grid_of(run, "products").stride, 3);
  // Rows away from the ends are all alike, so a short band has the same relative error.
  const auto small = run_experiment(
      "spamm", {{"n", "320"}, {"decay", "0.3"}, {"tau", "1e-2"}, {"explore", "off"}});
  EXPECT_EQ(small.metric("relative_error")->origin, std::nullopt);
  EXPECT_NEAR(metric_of(run, "relative_error") / metric_of(small, "relative_error"), 1, 0.1);
}

TEST(NormMap, InDoubleLosesOnlyWhatItSkips) {
  const auto run = run_experiment(
      "spamm",
      {{"n", "300"}, {"matrix", "random"}, {"precision", "fp64"}, {"tile", "16"}, {"tau", "0"}});
  ASSERT_TRUE(is_verified(run));
  EXPECT_LT(metric_of(run, "relative_error"), 1e-15);
  EXPECT_GT(metric_of(run, "dense_ms"), 0);
  EXPECT_EQ(chart_of(run, "stages").series.size(), 3);

  const auto skipping = run_experiment("spamm", {{"n", "300"},
                                                 {"matrix", "random"},
                                                 {"precision", "fp64"},
                                                 {"keep", "0.05"},
                                                 {"explore", "off"}});
  EXPECT_GT(metric_of(skipping, "skipping_error"), 0.1);
  EXPECT_NEAR(metric_of(skipping, "relative_error"), metric_of(skipping, "skipping_error"), 1e-14);
}

TEST(NormMap, TheReportedTauRepeatsARunByShare) {
  const Settings common{{"n", "700"}, {"matrix", "algebraic"}, {"tile", "64"}};
  auto by_share = common;
  by_share["keep"] = "0.25";
  const auto first = run_experiment("spamm", by_share);
  EXPECT_LE(metric_of(first, "kept_products"), 0.25 * 1331);
  EXPECT_GT(metric_of(first, "kept_products"), 0.2 * 1331);
  // A busy machine can spoil a point, which is then left out aloud.
  const auto& speedups = chart_of(first, "speedup").series.at(0).points;
  EXPECT_TRUE((!speedups.empty() && speedups.back().x == 100) ||
              std::ranges::any_of(first.notes, [](const Note& note) {
                return in_english(note.text).find("measurement is at fault") != std::string::npos;
              }));
  for (const auto& point : speedups) EXPECT_LE(point.x * point.y, 200);
  auto by_tau = common;
  by_tau["explore"] = "off";
  by_tau["tau"] = to_string(Value(metric_of(first, "tau")));
  EXPECT_EQ(metric_of(run_experiment("spamm", by_tau), "kept_products"),
            metric_of(first, "kept_products"));
}

TEST(NormMap, TensorPrecisionsAreSkippedOnTheCpu) {
  const auto run = run_experiment("spamm", {{"precision", "fp16"}});
  EXPECT_EQ(run.end.status, Status::skipped);
  EXPECT_THAT(in_english(run.end.reason), HasSubstr("fp16 needs a GPU"));
}

TEST(NormMap, BreaksEvenWhereTheCurveCrossesOne) {
  using experiments::spamm::break_even;
  EXPECT_DOUBLE_EQ(break_even({{10, 5}, {25, 2}, {100, 0.5}}).value_or(0), 50);
  EXPECT_FALSE(break_even({{10, 5}, {100, 1.1}}));
}

TEST(NormMap, RefusesWhatCannotBeMultiplied) {
  const ScratchFolder folder;
  const std::vector<std::pair<Settings, std::string>> cases{
      {{{"a", market_file(folder, "wide.mtx", "2 3 0\n")}}, "A is 2 × 3"},
      {{{"a", market_file(folder, "big.mtx", "40 40 1\n35 2 1e39\n")}},
       "row 35, column 2 is too large for fp32"},
      {{{"n", "8"}, {"scale", "1e30"}}, "The product overflows"},
      {{{"n", "8"}, {"scale", "1e200"}, {"precision", "fp64"}}, "overflows even fp64"},
      {{{"n", "262144"}, {"matrix", "ones"}}, "does not fit"},
      {{{"a", folder.path("none.mtx")}}, "No such file"},
      {{{"a", folder.path()}}, "not a file"}};
  for (const auto& [settings, message] : cases) {
    const auto run = run_experiment("spamm", settings);
    EXPECT_TRUE(run.end.bad_input) << message;
    EXPECT_THAT(in_english(run.end.reason), HasSubstr(message));
  }
}

}  // namespace warpscope::test
