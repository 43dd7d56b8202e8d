#include <thread>

#include "engine/gpu/timer.hpp"
#include "engine/measure/sampling.hpp"
#include "tests/gpu/gpu_fixture.hpp"
#include "tests/support/range_ends.hpp"

namespace warpscope::test {

TEST_F(OnGpu, AHostThatQueuesTooSlowlyMarksItsFigure) {
  const auto script = [](Context& context) {
    gpu::Timer timer(context.hardware());
    for (const int delay : {0, 100}) {
      const auto queue = [delay](cudaStream_t) {
        std::this_thread::sleep_for(std::chrono::milliseconds(delay));
      };
      const Variant variant{"nothing", [] {}, [&] { return timer.milliseconds(queue); },
                            [] { return true; }};
      const auto caveats = measure(context, {variant}, {.seconds = 0.1}).front().caveats;
      EXPECT_EQ(std::ranges::count(caveats, Caveat::gate_timed_out), delay > 0 ? 1 : 0);
    }
  };
  ExperimentRunner runner({{.description = {.id = "script"}, .run_on_gpu = script}},
                          make_hardware());
  EXPECT_TRUE(is_verified(run_in(runner, {.experiment = "script", .gpu = 0})));
}

TEST_F(OnGpu, EveryParameterRunsOrIsRefusedAtBothEndsOfItsRange) {
  EXPECT_GT(run_at_range_ends(true), 15);
}

}  // namespace warpscope::test
