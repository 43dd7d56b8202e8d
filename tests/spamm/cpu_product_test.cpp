#include "engine/spamm/cpu_product.hpp"

#include <cmath>

#include "engine/spamm/parallel.hpp"
#include "tests/support/plain_spamm.hpp"
#include "tests/support/runs.hpp"

namespace warpscope::test {
namespace {

template <class To, class From>
spamm::TiledMatrix<To> converted(const spamm::TiledMatrix<From>& from) {
  spamm::TiledMatrix<To> to(from.shape);
  std::ranges::transform(from.rows, to.rows.begin(),
                         [](const auto& row) { return row.template converted<To>(); });
  return to;
}

template <class Number>
bool cpu_agrees(int tile) {
  spamm::TiledMatrix<Number> c;  // used again, and poisoned, from one problem to the next
  return agrees_with_plain_spamm(
      tile, std::numeric_limits<Number>::epsilon(),
      [&](const Dense& a, const Dense& b, double tau) {
        for (auto& row : c.rows) std::ranges::fill(row.values, NAN);
        const auto decisions = multiply_tiled(converted<Number>(tiled_of(a, tile)),
                                              converted<Number>(tiled_of(b, tile)), tau, c);
        return Computed{dense_of(converted<double>(c)), decisions.kept_products};
      });
}

}  // namespace

TEST(CpuProduct, AgreesWithPlainSpammInFloat) { EXPECT_TRUE(cpu_agrees<float>(32)); }
TEST(CpuProduct, AgreesWithPlainSpammInDouble) { EXPECT_TRUE(cpu_agrees<double>(32)); }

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
  EXPECT_THROW(spamm::parallel_for(100, {}, [](int) { throw std::bad_alloc(); }), std::bad_alloc);
  const std::stop_source stop;
  EXPECT_THROW(spamm::parallel_for(100, stop.get_token(), [&](int) { stop.request_stop(); }),
               spamm::Stopped);
}

}  // namespace warpscope::test
