#include "engine/trace/replay/model.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "engine/experiments/overlap/pipeline_variant.hpp"
#include "engine/trace/analysis/waits.hpp"
#include "tests/support/runs.hpp"

namespace warpscope::test {
namespace {

using trace::Model;
using Cause = trace::Wait::Cause;

double modelled_ms(const Settings& settings) {
  return metric_of(run_experiment("overlap-model", settings), "overlapped_ms");
}

Model any_model(int most_slowdown_percent) {
  const auto duration = [] { return *rc::gen::inRange(0, 4000) / 100.0; };
  return {.streams = *rc::gen::inRange(1, 20),
          .order = *rc::gen::element(trace::Order::depth, trace::Order::breadth),
          .copy_engines = *rc::gen::inRange(1, 3),
          .upload_ms = duration(),
          .kernel_ms = duration(),
          .download_ms = duration(),
          .duplex_slowdown = *rc::gen::inRange(100, most_slowdown_percent + 1) / 100.0};
}

}  // namespace

TEST(OverlapModel, GivesTheTextbookTimes) {
  EXPECT_NEAR(modelled_ms({}), 18, 1e-9);
  EXPECT_NEAR(modelled_ms({{"order", "breadth"}}), 18, 1e-9);
  EXPECT_NEAR(modelled_ms({{"copy-engines", "1"}, {"order", "breadth"}}), 24, 1e-9);
  EXPECT_NEAR(modelled_ms({{"copy-engines", "1"}}), 36, 1e-9);
  EXPECT_NEAR(modelled_ms({{"overhead-ms", "1"}}), 24, 1e-9);
  // Of the three slots of 6 ms, the middle one has a copy each way.
  EXPECT_NEAR(modelled_ms({{"streams", "2"}, {"kernel-ms", "0"}, {"duplex-slowdown", "1.5"}}), 21,
              1e-9);
  EXPECT_EQ(run_experiment("overlap-model", {}).start.origin, Origin::modelled);
}

TEST(OverlapModel, MistakesUndoTheOverlap) {
  for (const auto* mistake : {"pageable", "synchronise", "allocate"})
    EXPECT_NEAR(modelled_ms({{"mistake", mistake}}), 36, 1e-9) << mistake;
  // Only a download and the next upload still overlap.
  EXPECT_NEAR(modelled_ms({{"mistake", "default-stream"}}), 27, 1e-9);
}

RC_GTEST_PROP(OverlapModel, IsNeverFasterThanItsBusiestEngine, ()) {
  auto model = any_model(500);
  model.overhead_ms = *rc::gen::inRange(0, 3) / 10.0;
  const double copies = model.copy_engines == 1 ? model.upload_ms + model.download_ms
                                                : std::max(model.upload_ms, model.download_ms);
  RC_ASSERT(model.milliseconds() >= std::max(copies, model.kernel_ms) - 1e-9);
}

RC_GTEST_PROP(OverlapModel, IsNeverSlowerThanSerial, ()) {
  const auto model = any_model(200);
  RC_ASSERT(model.milliseconds() <= model.upload_ms + model.kernel_ms + model.download_ms + 1e-9);
}

TEST(OverlapModel, IsCalibratedWithoutTheOverlappedRun) {
  using experiments::overlap::PipelineVariant;
  const PipelineVariant variant{.count = 100, .streams = 4};
  const experiments::overlap::Times times{
      {variant.only(PipelineVariant::Kind::upload), summarise({10})},
      {variant.only(PipelineVariant::Kind::kernel), summarise({1})},
      {variant.only(PipelineVariant::Kind::download), summarise({20})},
      {variant.only(PipelineVariant::Kind::both_copies), summarise({24})}};
  EXPECT_NEAR(calibrated_model(variant, times, 1, 3).duplex_slowdown,
              (1.0 / 10 + 1.0 / 20) / (2.0 / 24), 1e-12);
}

TEST(TimelineAnalysis, SaysWhatEachSpanWaitedFor) {
  using Kind = Span::Kind;
  const auto timeline = Trace(
      {.spans = {
           {.kind = Kind::upload, .start = 0, .end = 2, .issued = 0},
           {.kind = Kind::kernel, .start = 2, .end = 3, .issued = 0},
           {.kind = Kind::upload, .start = 2, .end = 4, .stream = 1, .issued = 0},
           {.kind = Kind::download, .start = 4, .end = 5, .stream = 2, .issued = 0, .after = 2},
           {.kind = Kind::kernel, .start = 7, .end = 8, .stream = 1, .issued = 1}}});
  const auto& analysis = trace::analyse(timeline);
  std::vector<Cause> causes;
  causes.reserve(analysis.waits.size());
  for (const auto& wait : analysis.waits) causes.push_back(wait.cause);
  EXPECT_EQ(causes, (std::vector{Cause::host, Cause::own_stream, Cause::engine, Cause::other_stream,
                                 Cause::unknown}));
  EXPECT_EQ(analysis.critical, (std::vector{true, false, true, true, true}));
  EXPECT_EQ(in_english(trace::summary_of(analysis)),
            "Busy: upload 50%, compute 25%, download 13%. Idle for 2 ms. Overlap hides 1 ms.");
}

}  // namespace warpscope::test
