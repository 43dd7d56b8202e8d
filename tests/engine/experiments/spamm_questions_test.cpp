#include <fmt/format.h>

#include <numeric>
#include <random>

#include "engine/matrix/generators.hpp"
#include "engine/matrix/reference.hpp"
#include "engine/matrix/storage.hpp"
#include "tests/support/matrix_files.hpp"
#include "tests/support/runs.hpp"

namespace warpscope::test {
namespace {

Run quick_spamm(Settings settings) {
  settings["explore"] = "off";
  return run_experiment("spamm", settings);
}

// A band of three diagonals with its rows shuffled, and a little noise anywhere.
std::string shuffled_band(const ScratchFolder& folder, int n, double noise) {
  std::vector<int> place(n);
  std::iota(place.begin(), place.end(), 1);
  std::mt19937 generator(1);
  std::ranges::shuffle(place, generator);
  auto text =
      fmt::format("%%MatrixMarket matrix coordinate real general\n{0} {0} {1}\n", n, 4 * (n - 1));
  for (int i = 0; i + 1 < n; ++i) {
    text += fmt::format("{0} {0} 2\n{0} {1} -1\n{1} {0} 0.5\n{0} {2} {3}\n", place[i], place[i + 1],
                        1 + generator() % n, noise);
  }
  return folder.write("band.mtx", text);
}

}  // namespace

TEST(MaxError, SkipsAllThatTheBoundAllowsAndNoMore) {
  for (const unsigned seed : {1, 2, 3}) {
    const auto a = tiled_of(random_matrix(200, 150, 16, seed), 16);
    const auto b = tiled_of(random_matrix(150, 170, 16, seed + 9), 16);
    const matrix::NormMaps norms{matrix::norm_map_of(matrix::rows_of(a), {}),
                                 matrix::norm_map_of(matrix::rows_of(b), {})};
    const auto bound_at = [&](double tau) { return norms.skipped_bounds({&tau, 1}, {}).front(); };
    for (const double share : {1e-7, 1e-4, 1e-2, 0.5}) {
      const double bound = share * bound_at(HUGE_VAL);
      const double tau = norms.tau_within(bound, {});
      EXPECT_LE(bound_at(tau), bound);
      const auto one_fewer = static_cast<double>(norms.count_kept(tau)) - 0.5;
      EXPECT_GT(bound_at(norms.tau_keeping(one_fewer / norms.total_products())), bound);
    }
    EXPECT_EQ(norms.count_kept(norms.tau_within(1.001 * bound_at(HUGE_VAL), {})), 0);
    EXPECT_EQ(norms.tau_within(0, {}), 0);
  }
}

TEST(MaxError, ItsTauRepeatsTheRun) {
  const auto first = quick_spamm({{"max-error", "1e-6"}});
  ASSERT_TRUE(is_verified(first));
  EXPECT_EQ(metric_of(first, "kept_products"), 1758);
  EXPECT_LE(metric_of(first, "error_bound"), 1e-6);
  const auto again = quick_spamm({{"tau", to_string(Value(metric_of(first, "tau")))}});
  EXPECT_EQ(metric_of(again, "relative_error"), metric_of(first, "relative_error"));
}

TEST(MaxError, BelowRoundingIsRefusedWithAPrecisionThatMeetsIt) {
  const auto refused = quick_spamm({{"max-error", "1e-10"}});
  EXPECT_TRUE(refused.end.bad_input);
  EXPECT_THAT(in_english(refused.end.reason), HasSubstr("Use --precision fp64"));
  EXPECT_TRUE(std::isnan(metric_of(refused, "time_ms")));
  EXPECT_LE(
      metric_of(quick_spamm({{"max-error", "1e-10"}, {"precision", "fp64"}}), "relative_error"),
      1e-10);
}

TEST(ErrorParts, AreThoseOfTheDefinitionAndTheirEstimatesAreNear) {
  const auto a = random_matrix(300, 200, 32, 4);
  const auto b = random_matrix(200, 260, 32, 5);
  const auto tiled_a = tiled_of(a);
  const auto tiled_b = tiled_of(b);
  const matrix::NormMaps norms{matrix::norm_map_of(matrix::rows_of(tiled_a), {}),
                               matrix::norm_map_of(matrix::rows_of(tiled_b), {})};
  const double tau = norms.tau_keeping(0.2);
  const auto kept = plain_spamm(a, b, 32, tau).c;
  auto skipped = plain_spamm(a, b, 32, 0).c;
  auto c = kept;
  std::mt19937 generator(1);
  for (std::size_t place = 0; place < c.entries.size(); ++place) {
    skipped.entries[place] -= kept.entries[place];
    c.entries[place] += generator() % 2 ? 1e-7 : -1e-7;
  }
  const double skipping = spamm::frobenius_norm(skipped.entries);
  const double rounding = 1e-7 * std::sqrt(300 * 260);
  const auto tiled_c = tiled_of(c);
  for (const bool estimate : {false, true}) {
    const matrix::Reference reference(tiled_a, tiled_b, estimate, {});
    const auto errors =
        reference.errors_of(matrix::rows_of(tiled_c), tiled_a, tiled_b, norms, tau, {});
    const double tolerance = estimate ? 0.2 : 1e-6;
    EXPECT_NEAR(errors.of_skipping, skipping, tolerance * skipping);
    EXPECT_NEAR(errors.of_rounding, rounding, tolerance * rounding);
    EXPECT_EQ(errors.by_tile.has_value(), !estimate);
    for (const int tile : {16, 128}) {
      const auto recut = tiled_of(c, tile);
      EXPECT_NEAR(reference.distance_to(matrix::rows_of(recut), {}), errors.total,
                  1e-9 * errors.total);
    }
  }
}

TEST(ErrorParts, NoTileIsFurtherOffThanItsBound) {
  const auto run = quick_spamm({{"n", "300"}, {"tau", "0.1"}, {"precision", "fp64"}});
  EXPECT_LT(metric_of(run, "rounding_error"), 1e-15);
  EXPECT_NEAR(metric_of(run, "skipping_error"), metric_of(run, "relative_error"), 1e-14);
  const auto bounds = chart_of(run, "bounds").grid.value_or(Grid()).cells;
  const auto errors = chart_of(run, "errors").grid.value_or(Grid()).cells;
  ASSERT_EQ(errors.size(), 100);
  ASSERT_EQ(bounds.size(), 100);
  EXPECT_NEAR(spamm::frobenius_norm(bounds) / metric_of(run, "error_bound"), 1, 1e-6);
  EXPECT_NEAR(spamm::frobenius_norm(errors), metric_of(run, "relative_error"), 1e-9);
  for (std::size_t tile = 0; tile < errors.size(); ++tile)
    EXPECT_LE(errors[tile], bounds[tile] * 1.0001 + 1e-15);
}

TEST(Reordering, RecoversAShuffledBandThroughNoise) {
  const ScratchFolder folder;
  const Settings given{{"a", shuffled_band(folder, 1024, 1e-9)}};
  auto reordered = given;
  reordered["reorder"] = "rcm";
  const auto run = quick_spamm(reordered);
  ASSERT_TRUE(is_verified(run));
  EXPECT_EQ(metric_of(run, "kept_products"),
            30 * 9 + 2 * 4);  // as for three diagonals of tiles
  EXPECT_EQ(metric_of(run, "kept_products_before"), metric_of(quick_spamm(given), "kept_products"));
  EXPECT_THAT(in_english(chart_of(run, "after").title), HasSubstr("278 products kept"));
}

TEST(Reordering, MakesAMatrixFitWhoseTilesWouldNot) {
  const ScratchFolder folder;
  shuffled_band(folder, 100000, 0);
  const std::string command =
      "ulimit -d 1500000; OMP_NUM_THREADS=2 OPENBLAS_NUM_THREADS=2 warpscope-cli run spamm "
      "--device cpu --explore off --a band.mtx";
  const auto refused = shell(folder, command);
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.errors, HasSubstr("--reorder rcm"));
  const auto reordered = shell(folder, command + " --reorder rcm");
  EXPECT_EQ(reordered.status, 0) << reordered.errors;
  EXPECT_THAT(reordered.output, testing::Not(HasSubstr("dense_ms")));
}

TEST(Reordering, HelpsTheClusterAndNamesPositionsInTheUsersOrder) {
  const auto run = quick_spamm({{"matrix", "cluster"}, {"reorder", "rcm"}});
  EXPECT_LT(metric_of(run, "kept_products"), 0.5 * metric_of(run, "kept_products_before"));
  const ScratchFolder folder;
  const auto path = folder.write("a.csv", "1,0,0,1\n0,1,1e39,0\n0,1,1,1\n1,0,1,1\n");
  EXPECT_THAT(in_english(quick_spamm({{"a", path}, {"reorder", "rcm"}}).end.reason),
              HasSubstr("row 2, column 3"));
}

TEST(Advice, ComparesTilesAtOneBoundAndItsChoiceRepeats) {
  const auto run = run_experiment(
      "spamm", {{"n", "2048"}, {"decay", "0.5"}, {"max-error", "1e-5"}, {"precision", "fp64"}});
  ASSERT_TRUE(is_verified(run));
  const auto rows = chart_of(run, "choices").table.value_or(Table()).rows;
  ASSERT_EQ(rows.size(), 8);
  for (const auto& row : rows) EXPECT_LE(std::get<Quantity>(row[4]).value, 1e-5);
  std::vector<std::string> choices;
  choices.reserve(rows.size());
  for (const auto& row : rows) choices.push_back(to_string(row[0]) + " " + to_string(row[1]));
  EXPECT_THAT(choices, testing::UnorderedElementsAre("16 fp32", "32 fp32", "64 fp32", "128 fp32",
                                                     "16 fp64", "32 fp64", "64 fp64", "128 fp64"));
  const auto& row = rows.front();
  const auto again = quick_spamm({{"n", "2048"},
                                  {"decay", "0.5"},
                                  {"tile", to_string(row[0])},
                                  {"precision", to_string(row[1])},
                                  {"tau", to_string(row[2])}});
  EXPECT_NEAR(metric_of(again, "relative_error"), std::get<Quantity>(row[4]).value, 1e-12);
  EXPECT_THAT(in_english(run.sentence()),
              testing::ContainsRegex(
                  "Use tile [0-9]+, fp.. and τ = |dense is faster here|too little|at fault"));
}

TEST(Zoom, GivesTheEntriesOfATileAndLessReducedTiles) {
  const auto run = quick_spamm({{"n", "20000"},
                                {"decay", "0.25"},
                                {"zoom-norms-a", "9.6,9.6,10.4,10.4"},
                                {"zoom-products", "100,100,200,200"}});
  const auto entries = chart_of(run, "norms-a").detail.value_or(Detail()).grid;
  ASSERT_EQ(std::tuple(entries.first_row, entries.rows, entries.split), std::tuple(9, 96, 32));
  EXPECT_EQ(entries.cells[40 * 96 + 42], 0.0625);
  EXPECT_EQ(chart_of(run, "products").grid.value_or(Grid()).stride, 2);
  const auto tiles = chart_of(run, "products").detail.value_or(Detail()).grid;
  EXPECT_EQ(std::tuple(tiles.first_row, tiles.rows, tiles.stride), std::tuple(75, 151, 1));
  EXPECT_EQ(tiles.cells[0], 3);
  EXPECT_FALSE(chart_of(run, "norms-b").detail);
}

TEST(SavedProduct, NeverCostsAFileOrComesFromASuite) {
  const ScratchFolder folder;
  const auto input = folder.write("a.mtx", "%%MatrixMarket matrix array real general\n1 1\n3\n");
  folder.write(
      "suite.json",
      R"({"format": "warpscope-suite", "version": 1, "runs": [{"experiment": "spamm", "parameters": {"save-product": "c.npy"}}]})");
  const std::vector<std::tuple<std::string, int, std::string>> cases{
      {"spamm --a a.mtx --save-product ./a.mtx", 2, "would overwrite the file of --a"},
      {"spamm --save-product c.txt", 2, "NAME.npy, NAME.mtx"},
      {"spamm --save-product c.npy --sweep tau=1,2", 2, "Several runs would write"},
      {"spamm --n 100000 --decay 0 --save-product c.npy", 2, "Save it as .mtx"},
      {"spamm --n 8 --save-product absent/c.npy", 1, "Cannot write c.npy: No such file"},
      {"--suite suite.json", 2, "a suite cannot write files"}};
  for (const auto& [arguments, status, message] : cases) {
    const auto outcome = shell(folder, "warpscope-cli run " + arguments + " --device cpu");
    EXPECT_EQ(outcome.status, status) << arguments;
    EXPECT_THAT(outcome.errors, HasSubstr(message));
  }
  EXPECT_THAT(read_file(input), testing::EndsWith("\n3\n"));
  EXPECT_FALSE(std::filesystem::exists(folder.path("c.npy")));
}

}  // namespace warpscope::test
