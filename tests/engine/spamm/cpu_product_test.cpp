#include "engine/spamm/cpu_product.hpp"

#include <atomic>
#include <cmath>

#include "engine/base/parallel.hpp"
#include "engine/spamm/spamm.hpp"
#include "tests/support/plain_spamm.hpp"
#include "tests/support/runs.hpp"

namespace warpscope::test {
namespace {

// Through the public header, with a poisoned C and rows longer than the matrices.
template <class Number>
bool cpu_agrees(int tile, spamm::Precision precision) {
  return agrees_with_plain_spamm(
      tile, std::numeric_limits<Number>::epsilon(), 1,
      [&](const Dense& a, const Dense& b, double tau, int /*implementation*/) {
        const auto padded = [](const Dense& dense) {
          std::vector<Number> entries;
          for (int row = 0; row < dense.rows; ++row) {
            for (int column = 0; column < dense.columns; ++column)
              entries.push_back(static_cast<Number>(dense.at(row, column)));
            entries.push_back(NAN);
          }
          return entries;
        };
        const auto of_a = padded(a);
        const auto of_b = padded(b);
        Computed result{{a.rows, b.columns}};
        std::vector<Number> c(result.c.entries.size(), NAN);
        result.kept = spamm::multiply_on_cpu({a.rows, b.columns, a.columns, of_a.data(),
                                              a.columns + 1, of_b.data(), b.columns + 1, c.data(),
                                              b.columns, tau, tile, precision});
        result.c.entries.assign(c.begin(), c.end());
        return result;
      });
}

}  // namespace

class CpuTiles : public testing::TestWithParam<int> {};
TEST_P(CpuTiles, AgreeWithPlainSpammInFloat) {
  EXPECT_TRUE(cpu_agrees<float>(GetParam(), spamm::Precision::fp32));
}
TEST_P(CpuTiles, AgreeWithPlainSpammInDouble) {
  EXPECT_TRUE(cpu_agrees<double>(GetParam(), spamm::Precision::fp64));
}
INSTANTIATE_TEST_SUITE_P(All, CpuTiles, testing::Values(16, 32, 64, 128));

TEST(CpuProduct, SkipsAProductThatEqualsTau) {
  const auto two = tiled_of({1, 1, {2}});
  matrix::Matrix c;
  EXPECT_EQ(multiply_tiled(two, two, 4, c).kept_products, 0);
  EXPECT_EQ(multiply_tiled(two, two, 3.999, c).kept_products, 1);
}

TEST(CpuProduct, LetsANanShow) {
  matrix::Matrix c;
  multiply_tiled(tiled_of({1, 1, {NAN}}), tiled_of({1, 1, {1}}), 1e9, c);
  EXPECT_TRUE(std::isnan(dense_of(c).at(0, 0)));
}

TEST(Norms, NeitherUnderflowNorOverflow) {
  for (const float unit : {1e-40F, 1e-30F, 1e37F}) {
    EXPECT_NEAR(spamm::frobenius_norm(std::vector{3 * unit, -4 * unit}) / unit, 5, 1e-6);
  }
  for (const double unit : {1e-300, 1e300}) {
    EXPECT_NEAR(spamm::frobenius_norm(std::vector{3 * unit, -4 * unit}) / unit, 5, 1e-14);
  }
}

TEST(ParallelFor, PassesOnExceptionsAndStops) {
  EXPECT_THROW(parallel_for(100, {}, [](int) { throw std::bad_alloc(); }), std::bad_alloc);
  const std::stop_source stop;
  std::atomic<int> begun = 0;
  const auto work = [&](int) {
    ++begun;
    stop.request_stop();
  };
  EXPECT_THROW(parallel_for(10000, stop.get_token(), work), Stopped);
  EXPECT_LT(begun, 1000);  // at most one on each thread
}

}  // namespace warpscope::test
