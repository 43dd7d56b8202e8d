#include <cmath>

#include "engine/matrix/generators.hpp"
#include "engine/matrix/reference.hpp"
#include "engine/matrix/row_split.hpp"
#include "engine/matrix/verification.hpp"
#include "tests/support/plain_spamm.hpp"
#include "tests/support/runs.hpp"

namespace warpscope::test {

class Analysis : public testing::Test {
 protected:
  bool passes_check(const Dense& c, double threshold) const {
    const auto tiled_c = tiled_of(c);
    return matrix::is_spamm_product(matrix::rows_of(tiled_a), matrix::rows_of(tiled_b), norms,
                                    threshold, matrix::rows_of(tiled_c),
                                    matrix::rounding_of(spamm::Precision::fp32), {});
  }

  static constexpr double tau = 0.05;
  Dense a = random_matrix(150, 200, 32, 1);
  Dense b = random_matrix(200, 170, 32, 2);
  matrix::Matrix tiled_a = tiled_of(a);
  matrix::Matrix tiled_b = tiled_of(b);
  matrix::NormMaps norms{matrix::norm_map_of(matrix::rows_of(tiled_a), {}),
                         matrix::norm_map_of(matrix::rows_of(tiled_b), {})};
};

TEST_F(Analysis, CountsAndBoundsFollowTheDefinition) {
  const std::vector taus{0.0, 1e-3, tau, 3.0, 1e9};
  const auto bounds = norms.skipped_bounds(taus, {});
  for (std::size_t step = 0; step < taus.size(); ++step) {
    const auto plain = plain_spamm(a, b, 32, taus[step]);
    EXPECT_EQ(norms.count_kept(taus[step]), plain.kept);
    EXPECT_NEAR(bounds[step], plain.bound, 1e-12 * plain.bound);
  }
}

TEST_F(Analysis, TheCountOfATileIsTheLengthOfItsList) {
  std::int64_t listed = 0;
  for (int row = 0; row < std::ssize(norms.a.rows); ++row) {
    const auto counts = norms.counts_in_row(row, tau);
    for (int column = 0; column < std::ssize(counts); ++column) {
      EXPECT_EQ(counts[column], std::ssize(norms.kept_by_tile(row, column, tau)));
      listed += std::ssize(norms.kept_by_tile(row, column, tau));
    }
  }
  EXPECT_EQ(listed, plain_spamm(a, b, 32, tau).kept);
}

TEST_F(Analysis, AShareIsMetWithoutGoingOver) {
  for (const double share : {0.0, 0.1, 0.25, 0.5}) {
    EXPECT_EQ(norms.count_kept(norms.tau_keeping(share)),
              std::floor(share * norms.total_products()));
  }
  EXPECT_EQ(norms.tau_keeping(1), 0);
}

TEST_F(Analysis, TheCheckPassesTheRightProductAlone) {
  const auto right = plain_spamm(a, b, 32, tau).c;
  EXPECT_TRUE(passes_check(right, tau));
  EXPECT_TRUE(passes_check(plain_spamm(a, b, 32, 0).c, -1));
  EXPECT_FALSE(passes_check(plain_spamm(a, b, 32, 0).c, tau));
  EXPECT_FALSE(passes_check(plain_spamm(a, b, 32, 3 * tau).c, tau));
  for (const double wrong : {0.5, static_cast<double>(NAN)}) {
    auto spoiled = right;
    spoiled.at(149, 169) += wrong;
    EXPECT_FALSE(passes_check(spoiled, tau));
  }
}

TEST_F(Analysis, NormsMustAgreeClosely) {
  auto found = norms.a;
  EXPECT_TRUE(matrix::norms_agree(found, norms.a));
  found.rows[1][0].norm *= 1 + 1e-5;
  EXPECT_FALSE(matrix::norms_agree(found, norms.a));
  found.rows[1][0].norm = NAN;
  EXPECT_FALSE(matrix::norms_agree(found, norms.a));
}

TEST_F(Analysis, EstimatesComeNearTheExactErrors) {
  const matrix::Reference exact(tiled_a, tiled_b, false, {});
  const matrix::Reference estimate(tiled_a, tiled_b, true, {});
  const auto c = tiled_of(plain_spamm(a, b, 32, tau).c);
  EXPECT_NEAR(exact.norm(), spamm::frobenius_norm(plain_spamm(a, b, 32, 0).c.entries),
              1e-12 * exact.norm());
  EXPECT_NEAR(estimate.norm() / exact.norm(), 1, 0.05);
  EXPECT_NEAR(
      estimate.distance_to(matrix::rows_of(c), {}) / exact.distance_to(matrix::rows_of(c), {}), 1,
      0.1);
}

TEST(Estimates, AreExactForAProductOfLowRank) {
  for (const int n : {5, 300}) {
    const auto ones = matrix::exponential(n, 1, 1, 32);
    EXPECT_NEAR(matrix::Reference(ones, ones, true, {}).norm() / (n * n), 1, 1e-9) << n;
  }
}

TEST(Thresholds, NeverSplitATie) {
  const auto ones = matrix::exponential(128, 1, 1, 32);
  const auto map = matrix::norm_map_of(matrix::rows_of(ones), {});
  const matrix::NormMaps norms{map, map};
  EXPECT_EQ(norms.count_kept(norms.tau_keeping(0.99)), 0);
}

TEST(Storage, RoundsToTheNearestEvenAndKeepsSubnormals) {
  const auto stored = [](double value, spamm::Precision precision) {
    const auto one = tiled_of({1, 1, {value}});
    const auto row = matrix::stored_rows(one, precision).row(0);
    return row.size() == 0 ? 0 : row.values[0];
  };
  EXPECT_EQ(stored(0.1, spamm::Precision::fp32), 0.1F);
  EXPECT_EQ(stored(-1e-40, spamm::Precision::tf32), -1e-40F);
  EXPECT_EQ(stored(2049, spamm::Precision::fp16), 2048);
  EXPECT_EQ(stored(-2051, spamm::Precision::fp16), -2052);
  EXPECT_EQ(stored(4e-8, spamm::Precision::fp16), 0x1p-24);
  EXPECT_EQ(stored(2e-8, spamm::Precision::fp16), 0);
  EXPECT_EQ(stored(259, spamm::Precision::bf16), 260);
}

TEST(Storage, RefusesOverflowAndNanWithTheirPlace) {
  const auto refusal = [](double value, spamm::Precision precision) {
    return refusal_of(
        [&] { matrix::require_storable(tiled_of({2, 1, {0, value}}), precision, "A", {}); });
  };
  EXPECT_EQ(refusal(65519, spamm::Precision::fp16), "(it was accepted)");
  EXPECT_THAT(refusal(65520, spamm::Precision::fp16),
              HasSubstr("row 2, column 1 is too large for fp16. Try bf16"));
  EXPECT_THAT(refusal(1e300, spamm::Precision::bf16), HasSubstr("Try fp64"));
  EXPECT_THAT(refusal(NAN, spamm::Precision::fp32),
              HasSubstr("row 2, column 1 is not a finite number"));
  EXPECT_THAT(refusal(INFINITY, spamm::Precision::fp64), HasSubstr("not a finite number"));
}

TEST(RowSplits, FollowTheWeightsAndDealPiecesInTurn) {
  using Split = matrix::RowSplit;
  EXPECT_EQ(matrix::split_rows({6, 1, 1, 1, 1, 1, 1}, 2, 1), (Split{{{0, 1}}, {{1, 6}}}));
  EXPECT_EQ(matrix::split_rows(std::vector<double>(8, 1), 2, 2),
            (Split{{{0, 2}, {4, 2}}, {{2, 2}, {6, 2}}}));
  EXPECT_EQ(matrix::split_rows({0, 0}, 2, 1), (Split{{{0, 1}}, {{1, 1}}}));
  EXPECT_EQ(matrix::split_rows({5}, 3, 1), (Split{{}, {{0, 1}}, {}}));
}

TEST(Generators, FillTheShareOfTilesThatIsAskedFor) {
  const auto one = matrix::random_tiles(1024, 1, 0.3, 16, 1);
  EXPECT_NEAR(static_cast<double>(one.stored_tiles()) / 4096, 0.3, 0.02);
  EXPECT_EQ(one.rows[5].values, matrix::random_tiles(1024, 1, 0.3, 16, 1).rows[5].values);
  EXPECT_NE(one.rows[5].columns, matrix::random_tiles(1024, 1, 0.3, 16, 2).rows[5].columns);
}

TEST(Generators, FollowTheirFormulasAndStoreNoEmptyTile) {
  EXPECT_DOUBLE_EQ(dense_of(matrix::exponential(70, 2, 0.9, 32)).at(69, 3), 2 * std::pow(0.9, 66));
  EXPECT_DOUBLE_EQ(dense_of(matrix::algebraic(70, 0.1, 0.1, 32)).at(3, 69),
                   0.1 / (std::pow(66, 0.1) + 1));
  EXPECT_EQ(matrix::exponential(320, 1, 0, 32).stored_tiles(), 10);
}

}  // namespace warpscope::test
