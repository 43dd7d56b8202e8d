#include "tests/support/files.hpp"
#include "tests/support/runs.hpp"

namespace warpscope::test {

TEST(Purification, GivesTheKnownAnswersOnTheCpu) { expect_known_purification_answers({}); }

TEST(Purification, GivesTheBandEnergyOfThePublicSample) {
  if (sample("matrices/poly16.mtx").empty()) GTEST_SKIP() << "the public samples are absent";
  expect_known_band_energy(sample("matrices/poly16.mtx"), {});
}

TEST(Purification, ItsWorkGrowsLinearlyWithTheChain) {
  const auto kept_at = [](const char* n) {
    return metric_of(run_experiment("purification", {{"n", n}, {"explore", "off"}}),
                     "kept_products");
  };
  EXPECT_NEAR(kept_at("8192") / kept_at("2048"), 4.2, 0.3);  // the ends of a chain have less to do
}

TEST(Purification, ALargerTauRaisesTheFloorAndTheError) {
  const auto run = run_experiment("purification", {{"n", "512"}, {"precision", "fp64"}});
  const auto& errors = chart_of(run, "density-error").series.at(0).points;
  ASSERT_GE(errors.size(), 3);
  EXPECT_TRUE(std::ranges::is_sorted(errors, {}, &Point::y));
  EXPECT_GT(errors.back().y, 100 * errors.front().y);
  EXPECT_THAT(in_english(run.sentence()), HasSubstr("SP2 converges in"));
  for (const auto* tau : {"1e-6", "1e-3"}) {
    const auto last = run_experiment(
        "purification", {{"n", "512"}, {"precision", "fp64"}, {"tau", tau}, {"explore", "off"}});
    EXPECT_NEAR(std::log10(metric_of(last, "idempotency_error") / std::stod(tau)), 0, 0.5) << tau;
  }
}

TEST(Purification, AViewShowsAnEarlierIteration) {
  const auto filled_at = [](const char* iteration) {
    const auto run = run_experiment("purification",
                                    {{"n", "512"}, {"explore", "off"}, {"iteration", iteration}});
    return std::ranges::count_if(chart_of(run, "density").grid.value_or(Grid()).cells,
                                 [](float cell) { return cell > 0; });
  };
  EXPECT_EQ(filled_at("0"), 3 * 16 - 2);
  EXPECT_GT(filled_at("999"), 100);
}

TEST(Purification, FillsEveryOrbitalIfAskedTo) {
  const ScratchFolder folder;
  const auto run = run_experiment(
      "purification", {{"a", folder.write("h.csv", "-1,0.5\n0.5,4\n")}, {"occupied", "2"}});
  EXPECT_NEAR(metric_of(run, "band_energy"), 3, 1e-5);
}

TEST(Purification, SaysWhenItCannotConverge) {
  const ScratchFolder folder;
  const std::vector<std::pair<Settings, std::string>> cases{
      {{{"a", folder.write("same.csv", "1,0\n0,1\n")}, {"occupied", "1"}},
       "no gap above 1 occupied"},
      {{{"tau", "3"}}, "cannot converge"}};
  for (const auto& [settings, message] : cases) {
    const auto run = run_experiment("purification", settings);
    EXPECT_EQ(run.end.status, Status::failed);
    EXPECT_THAT(in_english(run.end.reason), HasSubstr(message));
    EXPECT_TRUE(std::isnan(metric_of(run, "band_energy")));
  }
}

TEST(Purification, RefusesWhatIsNoHamiltonian) {
  const ScratchFolder folder;
  const auto h = folder.write("h.csv", "1,2\n2,1\n");
  const std::vector<std::pair<Settings, std::string>> cases{
      {{{"a", folder.write("skew.csv", "1,2\n3,1\n")}},
       "not symmetric: the entry at row 1, column 2"},
      {{{"a", folder.write("wide.csv", "1,2\n")}}, "is 1 × 2"},
      {{{"a", h}, {"occupied", "3"}}, "has only 2 orbitals"},
      {{{"a", h}, {"occupied", "0"}}, "--occupied must be a whole number from 1"},
      {{{"a", h}, {"overlap", h}}, "not positive definite"},
      {{{"a", h}, {"overlap", folder.write("one.csv", "1\n")}}, "has 1 rows"}};
  for (const auto& [settings, message] : cases) {
    const auto run = run_experiment("purification", settings);
    EXPECT_TRUE(run.end.bad_input) << message;
    EXPECT_THAT(in_english(run.end.reason), HasSubstr(message));
  }
}

}  // namespace warpscope::test
