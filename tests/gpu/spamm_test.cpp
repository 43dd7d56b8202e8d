#include "engine/spamm/spamm.hpp"

#include <cfloat>
#include <cmath>

#include "tests/gpu/spamm_call.hpp"
#include "tests/support/files.hpp"
#include "tests/support/laplacian.hpp"
#include "tests/support/runs.hpp"

namespace warpscope::test {
namespace {

int wrong_entries(const Dense& c, const PlainProduct& expected, double epsilon) {
  int wrong = 0;
  for (std::size_t index = 0; index < c.entries.size(); ++index) {
    wrong += !(std::abs(c.entries[index] - expected.c.entries[index]) <=
               200 * epsilon * expected.magnitudes.entries[index]);
  }
  return wrong;
}

}  // namespace

class SpammPaths : public OnGpu, public testing::WithParamInterface<std::tuple<Precision, int>> {};

TEST_P(SpammPaths, AgreeWithPlainSpamm) {
  const auto [precision, tile] = GetParam();
  EXPECT_TRUE(agrees_with_plain_spamm(
      tile, precision == Precision::fp64 ? DBL_EPSILON : FLT_EPSILON, 3,
      [&](const Dense& a, const Dense& b, double tau, int path) {
        return SpammCall(*hardware, a, b, precision, static_cast<Path>(path)).multiply(tau, tile);
      }));
}

INSTANTIATE_TEST_SUITE_P(All, SpammPaths,
                         testing::Combine(testing::Values(Precision::fp32, Precision::fp64,
                                                          Precision::tf32, Precision::fp16,
                                                          Precision::bf16, Precision::fp32_split),
                                          testing::Values(16, 32, 64, 128)),
                         [](const auto& test) {
                           const auto precision = static_cast<std::size_t>(std::get<0>(test.param));
                           auto name = std::string(matrix::precision_names.at(precision)) + "_" +
                                       std::to_string(std::get<1>(test.param));
                           std::ranges::replace(name, '-', '_');
                           return name;
                         });

// The sides of the random problems are too short for a list of steps, or a stage of scattered
// cells, to be refilled. The three τ keep most, some and few of the products.
TEST_F(OnGpu, SpammPathsAgreeOnALongProduct) {
  const auto a = random_matrix(270, 4391, 32, 1);
  const auto b = random_matrix(4391, 301, 32, 2);
  for (const double tau : {0.0, 0.3, 10.0}) {
    const auto expected = plain_spamm(a, b, 32, tau);
    ASSERT_FALSE(expected.has_near_tie);
    for (const auto precision : {Precision::fp64, Precision::tf32, Precision::fp16, Precision::bf16,
                                 Precision::fp32_split}) {
      for (const auto path : {Path::best, Path::portable}) {
        const auto found = SpammCall(*hardware, a, b, precision, path).multiply(tau);
        EXPECT_EQ(found.kept, expected.kept);
        EXPECT_EQ(wrong_entries(found.c, expected,
                                precision == Precision::fp64 ? DBL_EPSILON : FLT_EPSILON),
                  0)
            << matrix::name_of(precision) << ", τ " << tau << ", path " << static_cast<int>(path);
      }
    }
  }
}

// Planning passes over the tiles outside the band, but only in a long product.
TEST_F(OnGpu, SpammKeepsTheSameProductsOfALongBand) {
  constexpr int depth = 8291;
  for (const int tile : {16, 32, 64}) {
    auto a = random_matrix(270, depth, tile, 3);
    auto b = random_matrix(depth, 301, tile, 4);
    for (int k = 0; k < depth; ++k) {
      for (int row = 0; row < a.rows; ++row) a.at(row, k) *= std::abs(row - k / 30) < 40;
      for (int column = 0; column < b.columns; ++column)
        b.at(k, column) *= std::abs(column - (depth - k) / 25) < 25;
    }
    for (const double tau : {0.0, 0.3}) {
      const auto expected = plain_spamm(a, b, tile, tau);
      ASSERT_FALSE(expected.has_near_tie);
      ASSERT_GT(expected.kept, 0);
      const auto found =
          SpammCall(*hardware, a, b, Precision::fp32, Path::best).multiply(tau, tile);
      EXPECT_EQ(found.kept, expected.kept) << tile;
      EXPECT_EQ(wrong_entries(found.c, expected, FLT_EPSILON), 0) << tile;
    }
  }
}

TEST_F(OnGpu, SpammShowsANanFarOutsideALongBand) {
  constexpr int depth = 8291;
  Dense a{270, depth, std::vector<double>(std::size_t{270} * depth)};
  Dense b{depth, 301, std::vector<double>(std::size_t{301} * depth)};
  for (int k = 0; k < 270; ++k) a.at(k, k) = b.at(k, k) = 1;
  for (const std::uint32_t bits : {0x7fffffffU, 0x7f800000U}) {
    const SpammCall call(*hardware, a, b, Precision::fp32, Path::best);
    call.a.set_bits(40, 8000, bits);
    const auto c = call.multiply(0.5).c;
    int wrong = 0;
    for (int row = 0; row < c.rows; ++row) {
      for (int column = 0; column < c.columns; ++column)
        wrong += row == 40 ? !std::isnan(c.at(row, column)) : c.at(row, column) != (row == column);
    }
    EXPECT_EQ(wrong, 0) << bits;
  }
}

// Adding half a bit to the NaN that a GPU produces would carry into its sign, and give zero.
TEST_F(OnGpu, SpammPathsShowNanAndInfinityOnlyWhereTheyBelong) {
  const Dense ones{260, 260, std::vector<double>(std::size_t{260} * 260, 1)};
  for (const auto precision : {Precision::fp32, Precision::tf32, Precision::fp32_split}) {
    for (const auto path : {Path::best, Path::portable}) {
      for (const std::uint32_t bits : {0x7fffffffU, 0xffffffffU, 0x7f800000U}) {
        const SpammCall call(*hardware, ones, ones, precision, path);
        call.a.set_bits(40, 7, bits);
        call.b.set_bits(100, 70, bits);
        const auto c = call.multiply(0).c;
        int wrong = 0;
        for (int row = 0; row < c.rows; ++row) {
          for (int column = 0; column < c.columns; ++column)
            wrong += row == 40 || column == 70 ? std::isfinite(c.at(row, column))
                                               : c.at(row, column) != 260;
        }
        EXPECT_EQ(wrong, 0) << matrix::name_of(precision) << ", bits " << bits << ", path "
                            << static_cast<int>(path);
      }
    }
  }
}

TEST_F(OnGpu, SpammNormsNeitherUnderflowNorOverflow) {
  for (const auto& [precision, exponent] :
       {std::pair(Precision::fp32, 100), std::pair(Precision::bf16, 100),
        std::pair(Precision::fp64, 900), std::pair(Precision::fp16, 15),
        std::pair(Precision::fp32_split, 100)}) {
    const auto filled = [](double entry) {
      return Dense{256, 256, std::vector<double>(std::size_t{256} * 256, entry)};
    };
    const auto tiny = filled(std::ldexp(1, -exponent));
    const auto huge = filled(std::ldexp(1, exponent));
    const SpammCall call(*hardware, tiny, huge, precision, Path::best);
    const auto kept = call.multiply(1023.9);
    EXPECT_EQ(kept.kept, 512);
    EXPECT_EQ(kept.c.at(255, 0), 256);
    EXPECT_EQ(call.multiply(1024.1).kept, 0);
  }
}

TEST_F(OnGpu, SpammTimesCusparseOnSparseInput) {
  const ScratchFolder folder;
  const auto path = folder.write("laplacian.mtx", laplacian_file(45));
  for (const auto* precision : {"fp32", "fp64", "fp16"}) {
    const auto run =
        run_experiment("spamm", {{"a", path}, {"precision", precision}, {"explore", "off"}}, 0);
    ASSERT_TRUE(is_verified(run)) << precision;
    std::string notes;
    for (const auto& note : run.notes) notes += in_english(note.text) + "\n";
    ASSERT_GT(metric_of(run, "sparse_ms"), 0) << notes;
    EXPECT_EQ(chart_of(run, "methods").series.at(1).points.at(0).y, metric_of(run, "sparse_ms"));
  }
}

TEST_F(OnGpu, SpammDrawsOneTimeForEachQuantity) {
  const auto run = run_experiment("spamm", {}, 0);
  ASSERT_TRUE(is_verified(run));
  const auto& ladder = chart_of(run, "ladder").series;
  EXPECT_EQ(ladder.at(2).points.at(0).y, metric_of(run, "time_ms"));
  EXPECT_EQ(ladder.back().points.at(0).y, metric_of(run, "dense_ms"));
  EXPECT_EQ(chart_of(run, "tiles").series.at(0).points.at(0).y, metric_of(run, "dense_ms"));
}

TEST_F(OnGpu, SpammOffersFp32WhereFp16Underflows) {
  const auto run = run_experiment(
      "spamm",
      {{"n", "100"}, {"scale", "1e-9"}, {"tau", "0"}, {"precision", "fp16"}, {"explore", "off"}},
      0);
  EXPECT_EQ(run.end.status, Status::done);
  EXPECT_FALSE(run.end.verified);
  EXPECT_THAT(in_english(run.sentence()), HasSubstr("use fp32 and τ = 0"));
}

TEST(SpammArguments, AreCheckedBeforeAnyLaunch) {
  EXPECT_THROW(spamm::gpu_workspace_bytes({.m = 0, .n = 1, .k = 1}), std::invalid_argument);
  EXPECT_THROW(spamm::gpu_workspace_bytes({.m = 1, .n = 1, .k = 1, .tile = 48}),
               std::invalid_argument);
  EXPECT_THROW(spamm::multiply_on_gpu({.m = 1, .n = 1, .k = 1}, nullptr, 0, nullptr),
               std::invalid_argument);
}

TEST(SpammWorkspace, StaysWithinTheSizeOfAPlusB) {
  for (const int n : {8192, 16384, 32768}) {
    for (const auto precision :
         {Precision::fp32, Precision::tf32, Precision::fp16, Precision::fp32_split}) {
      EXPECT_LE(spamm::gpu_workspace_bytes({.m = n, .n = n, .k = n, .precision = precision}),
                2 * spamm::input_bytes(precision) * n * n);
    }
  }
}

}  // namespace warpscope::test
