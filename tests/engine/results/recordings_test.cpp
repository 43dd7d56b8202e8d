#include "engine/results/recordings.hpp"

#include "engine/base/numbers.hpp"
#include "engine/results/result_file.hpp"
#include "tests/support/runs.hpp"

namespace warpscope::test {

TEST(Recordings, AreVerifiedGpuRunsOfEveryExperiment) {
  const auto recordings = Recordings::built_in();
  for (const auto& run : recordings.runs()) {
    EXPECT_TRUE(is_verified(run));
    EXPECT_THAT(run.start.machine.device, HasSubstr("H100"));
  }
  for (const auto& description : real_engine().descriptions()) {
    // Managed memory has never been run.
    EXPECT_EQ(recordings.covers(description.id),
              !description.is_model && description.id != "unified-memory")
        << description.id;
  }
  EXPECT_GE(recordings.values_of("overlap", "streams").size(), 4);
  EXPECT_EQ(recordings.values_of("overlap", "order").size(), 2);
  EXPECT_LT(results_to_json(recordings.runs()).size(), 5e6);
}

TEST(Recordings, AnswerWithTheNearestRunAndHonourTheMovedControl) {
  const auto made = [](double streams, double size) {
    return warpscope::Run{
        {.experiment = "x", .parameters = {{"streams", streams}, {"size", size}}}};
  };
  const Recordings recordings({made(1, mib), made(4, mib), made(8, gib)});
  const auto* runs = recordings.runs().data();
  EXPECT_EQ(recordings.nearest("x", made(3, mib).start.parameters), runs + 1);
  EXPECT_EQ(recordings.nearest("x", made(8, mib).start.parameters), runs + 1);
  EXPECT_EQ(recordings.nearest("x", made(8, mib).start.parameters, "streams"), runs + 2);
  EXPECT_EQ(recordings.nearest("y", {}), nullptr);
}

}  // namespace warpscope::test
