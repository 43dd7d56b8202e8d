#include <fmt/format.h>

#include "engine/experiments/reduction/cpu_sums.hpp"
#include "engine/results/recordings.hpp"
#include "tests/support/runs.hpp"

namespace warpscope::test {
namespace {

namespace sums = experiments::reduction;
using kernels::ReductionVariant;

constexpr int h100_threads = 132 * 2048;
constexpr int t4_threads = 40 * 1024;

// As a block adds its values, of which there are a power of two.
template <class Real>
Real block_tree(std::vector<Real> values) {
  for (auto half = values.size() / 2; half >= 1; half /= 2) {
    for (std::size_t thread = 0; thread < half; ++thread) values[thread] += values[thread + half];
  }
  return values[0];
}

template <class Real>
Real added_one_by_one(Real sum, Real term, std::size_t count) {
  for (; count > 0; --count) sum += term;
  return sum;
}

// Variants 1 to 7 on the host. The partial block comes after this share of the full ones.
template <class Real>
Real chain_of_blocks(std::size_t count, std::size_t threads, double share) {
  std::vector block(threads, static_cast<Real>(sums::element));
  const Real full = block_tree(block);
  std::fill(block.begin() + count % threads, block.end(), Real{0});
  const auto blocks = count / threads;
  const auto before = static_cast<std::size_t>(share * static_cast<double>(blocks));
  return added_one_by_one(added_one_by_one(Real{0}, full, before) + block_tree(block), full,
                          blocks - before);
}

// Variants 8 and 9 on the host.
template <class Real>
Real two_passes(std::size_t count, std::size_t threads) {
  const auto term = static_cast<Real>(sums::element);
  const auto stride = kernels::first_pass_blocks * threads;
  const Real shorter = added_one_by_one(Real{0}, term, count / stride);
  // The sum of a block in which so many threads add one element more than the others.
  const auto block_with = [&](std::size_t longer) {
    std::vector block(threads, shorter);
    std::fill_n(block.begin(), longer, shorter + term);
    return block_tree(block);
  };
  std::vector block_sums(count % stride / threads, block_with(threads));
  block_sums.push_back(block_with(count % threads));
  block_sums.resize(kernels::first_pass_blocks, block_with(0));
  std::vector<Real> last(kernels::second_pass_threads);
  for (std::size_t block = 0; block < block_sums.size(); ++block)
    last[block % last.size()] += block_sums[block];
  return block_tree(last);
}

template <class Real>
void expect_right_sums_to_pass(std::size_t count) {
  const sums::ExpectedSums<Real> expected{count};
  for (int threads = 32; threads <= 1024; threads *= 2) {
    SCOPED_TRACE(fmt::format("n {}, block {}, {} bytes", count, threads, sizeof(Real)));
    const auto passes = [&](ReductionVariant variant, Real sum) {
      return sums::lies_in(expected.of_gpu(variant, threads, h100_threads), sum);
    };
    for (const double share : {0.0, 0.5, 1.0})
      EXPECT_TRUE(passes(ReductionVariant::atomic, chain_of_blocks<Real>(count, threads, share)));
    EXPECT_TRUE(passes(ReductionVariant::two_passes, two_passes<Real>(count, threads)));
  }
}

template <class Real>
void expect_wrong_sums_to_fail(std::size_t count) {
  const sums::ExpectedSums<Real> expected{count};
  std::vector ranges{expected.of_loop(), sums::expected_of_tree(expected),
                     sums::expected_in_double(expected)};
  for (int threads = 32; threads <= 1024; threads *= 2) {
    for (int variant = 0; variant <= static_cast<int>(ReductionVariant::cub); ++variant)
      ranges.push_back(
          expected.of_gpu(static_cast<ReductionVariant>(variant), threads, t4_threads));
  }
  for (std::size_t index = 0; const auto& range : ranges) {
    SCOPED_TRACE(fmt::format("n {}, range {}, {} bytes", count, index++, sizeof(Real)));
    EXPECT_LE(range.low, range.high);
    for (const double wrong : {0.99 * range.high, 1.01 * range.low, range.high / 2, 0.0, 1.0 * NAN})
      EXPECT_FALSE(sums::lies_in(range, wrong)) << wrong;
  }
}

}  // namespace

TEST(ExpectedSums, PredictALoopExactly) {
  // The last two terms meet ties, where the sum rounds to an even number.
  for (const float term : {1.23F, 39.36F, 1259.52F, 1.5F, 1 + 0x1p-10F}) {
    float sum = 0;
    double wide_sum = 0;
    std::size_t added = 0;
    for (std::size_t count = 1; count < 40'000'000; count += 1 + count / 7) {
      sum = added_one_by_one(sum, term, count - added);
      wide_sum = added_one_by_one(wide_sum, term / 7.0, count - added);
      added = count;
      ASSERT_EQ(sums::add_repeatedly(term, count), sum) << term << " × " << count;
      ASSERT_EQ(sums::add_repeatedly(term / 7.0, count), wide_sum) << term << " × " << count;
    }
  }
  EXPECT_EQ(sums::ExpectedSums<float>{1'000'000'000}.of_loop().low, 1 << 25);
}

TEST(ExpectedSums, HoldTheGpusOrdersAtAnySize) {
  for (const std::size_t count :
       {1, 31, 33, 1025, 8193, 1'000'003, 1 << 24, (1 << 24) + 1, 99'999'999, 999'999'999}) {
    expect_right_sums_to_pass<float>(count);
    expect_right_sums_to_pass<double>(count);
  }
}

TEST(ExpectedSums, HoldEverySumThatWasRecordedOnAGpu) {
  const auto recordings = Recordings::built_in();
  int checked = 0;
  for (const auto& run : recordings.runs()) {
    if (run.start.experiment != "reduction") continue;
    const auto& parameters = run.start.parameters;
    const auto count = static_cast<std::size_t>(std::get<double>(parameters.at("n")));
    const auto threads = static_cast<int>(std::get<double>(parameters.at("block")));
    // The exact sum, the CPU's loop, and then the GPU's variants.
    const auto rows = chart_of(run, "sums").table.value_or(Table()).rows;
    const auto check = [&]<class Real>(Real) {
      const sums::ExpectedSums<Real> expected{count};
      for (std::size_t row = 1; row < rows.size(); ++row, ++checked) {
        const auto range = row == 1 ? expected.of_loop()
                                    : expected.of_gpu(static_cast<ReductionVariant>(row - 2),
                                                      threads, h100_threads);
        EXPECT_TRUE(sums::lies_in(range, static_cast<Real>(std::stod(to_string(rows[row][1])))))
            << to_string(rows[row][0]) << ", n " << count << ", block " << threads;
      }
    };
    std::get<std::string>(parameters.at("precision")) == "fp64" ? check(0.0) : check(0.0F);
  }
  EXPECT_GE(checked, 5 * 12);
}

TEST(ExpectedSums, HoldTheCpusSums) {
  for (const auto* precision : {"fp32", "fp64"}) {
    for (const auto* n : {"33", "65537", "16777217"}) {
      EXPECT_TRUE(is_verified(run_experiment("reduction", {{"n", n}, {"precision", precision}})))
          << n << ' ' << precision;
    }
  }
}

TEST(ExpectedSums, RefuseASumThatIsOnePercentOffOrHalfOrZero) {
  for (const std::size_t count : {1, 1000, 1'000'003, 1 << 24, 99'999'999, 1'000'000'000}) {
    expect_wrong_sums_to_fail<float>(count);
    expect_wrong_sums_to_fail<double>(count);
  }
}

// A chain that has stopped growing gives the same sum without its last elements. So the loop is
// tried only before that, and the chain of the smallest blocks up to the default size.
TEST(ExpectedSums, RefuseASumThatLostOnePercentOfItsElements) {
  const auto term = static_cast<float>(sums::element);
  EXPECT_FALSE(sums::lies_in(sums::ExpectedSums<float>{1 << 24}.of_loop(),
                             added_one_by_one(0.0F, term, (std::size_t{1} << 24) / 100 * 99)));
  for (const std::size_t count : {1 << 24, 100'000'000, 1'000'000'000}) {
    const sums::ExpectedSums<float> expected{count};
    const auto kept = count / 100 * 99;
    for (int threads = count > 100'000'000 ? 128 : 32; threads <= 1024; threads *= 2) {
      SCOPED_TRACE(fmt::format("n {}, block {}", count, threads));
      const auto passes = [&](ReductionVariant variant, float sum) {
        return sums::lies_in(expected.of_gpu(variant, threads, t4_threads), sum);
      };
      EXPECT_FALSE(passes(ReductionVariant::atomic, chain_of_blocks<float>(kept, threads, 1)));
      EXPECT_FALSE(passes(ReductionVariant::two_passes, two_passes<float>(kept, threads)));
      for (const auto variant : {ReductionVariant::wide_loads, ReductionVariant::cub})
        EXPECT_FALSE(passes(variant, static_cast<float>(kept) * term));
    }
  }
}

}  // namespace warpscope::test
