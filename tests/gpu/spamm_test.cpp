#include "engine/spamm/spamm.hpp"

#include <cfloat>
#include <cmath>

#include "engine/gpu/check.hpp"
#include "tests/gpu/card.hpp"
#include "tests/support/plain_spamm.hpp"

namespace warpscope::test {
namespace {

// A matrix on the card whose rows are followed by NaN, so that reading or writing past them shows.
class PaddedMatrix {
 public:
  PaddedMatrix(Hardware& hardware, const Dense& dense, bool aligned)
      : leading(aligned ? (dense.columns + 8) / 8 * 8 : dense.columns + 1),
        offset_(aligned ? 0 : 1),
        host_(dense.rows * leading + offset_, NAN),
        card_(hardware, Memory::device, host_.size()) {
    for (int row = 0; row < dense.rows; ++row) {
      for (int column = 0; column < dense.columns; ++column) {
        host_[offset_ + row * leading + column] = static_cast<float>(dense.at(row, column));
      }
    }
    gpu::check(cudaMemcpy(card_.data(), host_.data(), card_.bytes(), cudaMemcpyDefault));
  }

  float* data() const { return card_.data() + offset_; }

  void read_into(Dense& dense) {
    gpu::check(cudaMemcpy(host_.data(), card_.data(), card_.bytes(), cudaMemcpyDefault));
    for (int row = 0; row < dense.rows; ++row) {
      std::copy_n(&host_[offset_ + row * leading], dense.columns, &dense.at(row, 0));
      EXPECT_TRUE(std::isnan(host_[offset_ + row * leading + dense.columns]));
    }
  }

  const std::int64_t leading;

 private:
  int offset_;
  std::vector<float> host_;
  Buffer<float> card_;
};

Computed multiply_on_card(Hardware& hardware, const Dense& a, const Dense& b, double tau,
                          bool aligned) {
  Computed result{{a.rows, b.columns}};
  std::ranges::fill(result.c.entries, NAN);
  const PaddedMatrix on_a(hardware, a, aligned);
  const PaddedMatrix on_b(hardware, b, aligned);
  PaddedMatrix on_c(hardware, result.c, aligned);
  const spamm::Product product{a.rows,      b.columns,    a.columns,   on_a.data(),  on_a.leading,
                               on_b.data(), on_b.leading, on_c.data(), on_c.leading, tau};
  const Buffer<std::byte> workspace(hardware, Memory::device, spamm::gpu_workspace_bytes(product));
  gpu::check(cudaMemset(workspace.data(), 0xff, workspace.bytes()));
  const auto report = spamm::multiply_on_gpu(product, workspace.data(), workspace.bytes(), nullptr);
  gpu::check(cudaMemcpy(&result.kept, report.kept_products, sizeof result.kept, cudaMemcpyDefault));
  on_c.read_into(result.c);
  return result;
}

}  // namespace

TEST_F(OnCard, SpammAgreesWithPlainSpammAtAnyAlignment) {
  for (const bool aligned : {true, false}) {
    EXPECT_TRUE(
        agrees_with_plain_spamm(32, FLT_EPSILON, [&](const Dense& a, const Dense& b, double tau) {
          return multiply_on_card(*hardware, a, b, tau, aligned);
        }));
  }
}

TEST_F(OnCard, SpammNormsNeitherUnderflowNorOverflow) {
  const auto filled = [](double entry) {
    return Dense{128, 128, std::vector<double>(std::size_t{128} * 128, entry)};
  };
  const auto tiny = filled(std::ldexp(1, -100));
  const auto huge = filled(std::ldexp(1, 100));
  const auto kept = multiply_on_card(*hardware, tiny, huge, 1023, true);
  EXPECT_EQ(kept.kept, 64);
  EXPECT_EQ(kept.c.at(127, 0), 128);
  EXPECT_EQ(multiply_on_card(*hardware, tiny, huge, 1024, true).kept, 0);
}

TEST(SpammArguments, AreCheckedBeforeAnyLaunch) {
  EXPECT_THROW(spamm::gpu_workspace_bytes({.m = 0, .n = 1, .k = 1}), std::invalid_argument);
  EXPECT_THROW(spamm::multiply_on_gpu({.m = 1, .n = 1, .k = 1}, nullptr, 0, nullptr),
               std::invalid_argument);
}

}  // namespace warpscope::test
