#include "engine/base/numbers.hpp"
#include "engine/experiments/catalogue.hpp"
#include "engine/experiments/shared/stream_workload.hpp"
#include "engine/system/host.hpp"
#include "kernels/bandwidth/pattern.hpp"
#include "kernels/overlap/unit_circle.hpp"
#include "tests/support/runs.hpp"

namespace warpscope::test {
namespace {

struct SmallMachine : Hardware {
  double free_bytes(Memory /*memory*/) override { return 20 * mib; }
};

}  // namespace

TEST(Bandwidth, OnTheCpuEndsAtAnOddSizeAndMarksTheCaches) {
  const auto run = run_experiment("bandwidth", {{"max-size", "300001"}});
  ASSERT_TRUE(is_verified(run));
  const auto& chart = chart_of(run, "host-copy");
  const auto& points = chart.series.at(0).points;
  ASSERT_EQ(points.size(), 10);
  EXPECT_EQ(points.front().x, 1024);
  EXPECT_EQ(points.back().x, 300001);
  EXPECT_EQ(points.back().y, metric_of(run, "host_copy_gbps"));
  EXPECT_EQ(run.metric("h2d_gbps"), nullptr);
  const auto small_caches = std::ranges::count_if(
      host::caches(), [](const auto& cache) { return cache.bytes <= 300001; });
  EXPECT_EQ(chart.marks.empty() ? 0 : std::ssize(chart.marks.at("caches")), small_caches);
}

TEST(Bandwidth, OnlyADefaultSizeShrinksToFit) {
  ExperimentRunner engine(all_experiments(), std::make_unique<SmallMachine>());
  const auto shrunk = run_in(engine, {.experiment = "bandwidth"});
  EXPECT_TRUE(is_verified(shrunk));
  EXPECT_EQ(shrunk.start.parameters.at("max-size"), Value(4 * mib));
  const auto refused =
      run_in(engine, {.experiment = "bandwidth", .settings = {{"max-size", "256MiB"}}});
  EXPECT_TRUE(refused.end.bad_input);
  EXPECT_THAT(in_english(refused.end.reason),
              HasSubstr("needs 512 MiB of host memory, and 20 MiB is free"));
}

TEST(Bandwidth, ThePatternIsCheckedToTheLastByteAndNoFurther) {
  const auto word = kernels::pattern_word(1);
  EXPECT_FALSE(kernels::is_pattern(word ^ 0xff0000, 1, 11));
  EXPECT_TRUE(kernels::is_pattern(word ^ 0xff000000, 1, 11));
  EXPECT_FALSE(kernels::is_pattern(word, 0, 16));
}

TEST(Overlap, ChunksCoverEveryElementOnce) {
  for (const auto& [count, parts] :
       {std::pair(1000003U, 7), std::pair(3U, 64), std::pair(1U << 28, 63)}) {
    std::size_t next = 0;
    for (const auto& chunk : experiments::split(count, parts)) {
      EXPECT_EQ(chunk.first, next);
      EXPECT_GT(chunk.count, 0);
      next += chunk.count;
    }
    EXPECT_EQ(next, count);
  }
}

TEST(Overlap, TheCheckSeesAMissedOrMovedChunk) {
  std::vector<float> input(4096);
  experiments::write_input(input, {});
  auto answer = input;
  for (std::size_t index = 0; index < answer.size(); ++index)
    answer[index] += kernels::index_tag(index);
  EXPECT_TRUE(experiments::is_answer(answer, {}));

  auto not_computed = answer;
  not_computed.back() = input.back();
  auto not_downloaded = answer;
  experiments::poison(std::span(not_downloaded).last(1), {});
  auto moved = answer;
  std::ranges::rotate(moved, moved.begin() + 1021);
  for (const auto& wrong : {not_computed, not_downloaded, moved})
    EXPECT_FALSE(experiments::is_answer(wrong, {}));
}

TEST(Catalogue, EveryExperimentHasItsTextsAndValidDefaults) {
  for (const auto& [description, cpu, gpu, view] : all_experiments()) {
    SCOPED_TRACE(description.id);
    EXPECT_THAT(description.explanation, HasSubstr("Try this"));
    EXPECT_FALSE(description.sources.empty());
    for (const auto& source : description.sources) EXPECT_FALSE(source.text.empty()) << source.path;
    for (const auto& [name, value] : resolve(description.parameters, {})) {
      const auto* parameter = description.parameter(name);
      EXPECT_EQ(parameter->parse(parameter->format(value)), value);
    }
  }
}

}  // namespace warpscope::test
