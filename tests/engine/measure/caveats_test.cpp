#include "engine/measure/sampling.hpp"
#include "engine/results/result_file.hpp"
#include "tests/support/runs.hpp"

namespace warpscope::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

// An experiment is a plain function, so its script is a global.
std::function<void(Context&)> gpu_script;

struct OneGpu : Hardware {
  static constexpr double l2_bytes = 1000;
  std::string log;
  bool is_hot = false;
  bool can_flush = true;

  Survey survey() override { return {.gpus = {{.name = "A", .l2_bytes = l2_bytes}}}; }
  void select(int /*gpu*/) override {}
  bool is_throttled(const Gpu& /*gpu*/) override { return is_hot; }
  bool flush_l2_cache(const Gpu& /*gpu*/) override {
    log += 'f';
    return can_flush;
  }
};

class SamplingOnAGpu : public testing::Test {
 protected:
  // The caveats of each variant's bandwidth, after they have been through a result file.
  std::vector<Caveats> caveats_of(std::vector<Variant> variants, double seconds = 1000) {
    gpu_script = [&](Context& context) {
      for (int index = 0; const auto& times : measure(context, variants, {.seconds = seconds})) {
        const auto rate = times.as_bandwidth(1).scaled(2);
        EXPECT_EQ(samples_of(rate.at(0)).caveats, times.caveats);
        context.send(rate.as_metric(std::to_string(index++), {}, "GB/s"));
      }
    };
    const auto run = run_in(runner, {.experiment = "script", .gpu = 0});
    EXPECT_TRUE(is_verified(run));
    std::vector<Caveats> all;
    for (const auto stored = parse_results(results_to_json({run}), "run");
         const auto& metric : stored.front().metrics)
      all.push_back(metric.caveats);
    return all;
  }

  static Variant taking(std::function<double()> milliseconds, double bytes = 0, int repeats = 1) {
    return {"variant", [] {}, std::move(milliseconds), [] { return true; }, bytes, repeats};
  }
  static double two() { return 2; }

  OneGpu* gpu = new OneGpu;
  ExperimentRunner runner{{{.description = {.id = "script"},
                            .run_on_gpu = [](Context& context) { gpu_script(context); }}},
                          std::unique_ptr<Hardware>(gpu)};
};

TEST_F(SamplingOnAGpu, MarksOnlyTheMedianThatNeverBecameSteady) {
  EXPECT_THAT(caveats_of({taking(two), taking([time = 0.0]() mutable { return ++time; })}),
              ElementsAre(IsEmpty(), ElementsAre(Caveat::unsteady)));
}

TEST_F(SamplingOnAGpu, ASingleSampleIsNotSteady) {
  EXPECT_THAT(caveats_of({taking(two)}, 1e-12), ElementsAre(ElementsAre(Caveat::unsteady)));
}

TEST_F(SamplingOnAGpu, MarksAGateThatTimedOutInATimedRunButNotInTheWarmUp) {
  const auto late_in_run = [](int late) {
    return taking([late, run = 0]() mutable {
      if (++run == late) flag_sample(Caveat::gate_timed_out);
      return 2.0;
    });
  };
  EXPECT_THAT(caveats_of({late_in_run(1), late_in_run(5), taking(two)}),
              ElementsAre(IsEmpty(), ElementsAre(Caveat::gate_timed_out), IsEmpty()));
}

TEST_F(SamplingOnAGpu, MarksEverythingThatRanWhileTheGpuWasThrottled) {
  gpu->is_hot = true;
  EXPECT_THAT(caveats_of({taking(two), taking(two)}),
              ElementsAre(ElementsAre(Caveat::throttled), ElementsAre(Caveat::throttled)));
}

TEST_F(SamplingOnAGpu, FlushesTheCacheBeforeEverySampleOfDataThatCouldStayInIt) {
  const auto logged = [this](char letter, double bytes) {
    return taking(
        [this, letter] {
          gpu->log += letter;
          return 2.0;
        },
        bytes);
  };
  EXPECT_THAT(caveats_of({logged('s', OneGpu::l2_bytes), logged('L', 4 * OneGpu::l2_bytes)}),
              ElementsAre(IsEmpty(), IsEmpty()));
  EXPECT_EQ(gpu->log,
            "ssLL"
            "fsLfsLfsLfsLfsLfsLfsL");
}

TEST_F(SamplingOnAGpu, MarksDataThatMayStillHaveBeenCached) {
  EXPECT_THAT(caveats_of({taking(two, OneGpu::l2_bytes, 8), taking(two, 4 * OneGpu::l2_bytes, 8)}),
              ElementsAre(ElementsAre(Caveat::cached), IsEmpty()));
  gpu->can_flush = false;
  EXPECT_THAT(caveats_of({taking(two)}), ElementsAre(ElementsAre(Caveat::cached)));
}

TEST(Caveats, OfARatioAreThoseOfBothTimes) {
  const auto ratio =
      ratio_metric("speedup", {}, summarise({6}, {Caveat::cached, Caveat::throttled}),
                   summarise({2}, {Caveat::unsteady, Caveat::throttled}));
  EXPECT_EQ(ratio.value, 3);
  EXPECT_THAT(ratio.caveats, ElementsAre(Caveat::unsteady, Caveat::throttled, Caveat::cached));
}

}  // namespace
}  // namespace warpscope::test
