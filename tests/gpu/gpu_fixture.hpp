#pragma once

#include "tests/support/runs.hpp"

namespace warpscope::test {

// Its tests are skipped, with the reason, on a machine with no GPU.
class OnGpu : public testing::Test {
 protected:
  void SetUp() override {
    const auto survey = hardware->survey();
    if (survey.gpus.empty()) GTEST_SKIP() << in_english(survey.why_none);
  }

  std::unique_ptr<Hardware> hardware = make_hardware();
};

}  // namespace warpscope::test
