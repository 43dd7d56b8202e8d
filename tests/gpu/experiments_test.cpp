#include "engine/core/numbers.hpp"
#include "engine/gpu/trace.hpp"
#include "tests/gpu/card.hpp"
#include "tests/support/files.hpp"

namespace warpscope::test {
namespace {

void expect_whole_timeline(const Run& run, int streams, double bytes) {
  const auto& spans = chart_of(run, "timeline").spans;
  ASSERT_EQ(spans.size(), 3 * streams);
  std::map<Span::Kind, double> moved;
  std::map<int, double> stream_free;
  for (const auto& span : spans) {
    moved[span.kind] += span.bytes;
    EXPECT_LE(span.start, span.end);
    EXPECT_GE(span.start, stream_free[span.stream] - 0.01);  // two engines' clocks differ a little
    stream_free[span.stream] = span.end;
  }
  EXPECT_EQ(moved[Span::Kind::upload], bytes);
  EXPECT_EQ(moved[Span::Kind::download], bytes);
  EXPECT_EQ(stream_free.size(), streams);
}

}  // namespace

TEST_F(OnCard, BandwidthMeasuresEveryCopyAtEverySize) {
  const auto run = run_experiment("bandwidth", {{"max-size", "100003"}}, 0);
  ASSERT_TRUE(is_verified(run));
  const auto& across = chart_of(run, "link").series;
  ASSERT_EQ(across.size(), 4);
  for (const auto& series : across) EXPECT_EQ(series.points.size(), 8);
  EXPECT_EQ(across[0].points.back().y, metric_of(run, "h2d_gbps"));
  EXPECT_EQ(across[1].points.back().y, metric_of(run, "d2h_gbps"));
  EXPECT_EQ(chart_of(run, "card").series.at(0).points.back().y, metric_of(run, "d2d_gbps"));
}

TEST_F(OnCard, OverlapIsRightWhenTheStreamsDoNotDivideTheSize) {
  for (const auto* order : {"depth", "breadth"}) {
    const auto run =
        run_experiment("overlap", {{"size", "4000012"}, {"streams", "7"}, {"order", order}}, 0);
    ASSERT_TRUE(is_verified(run));
    expect_whole_timeline(run, 7, 4000012);
    const auto& second = chart_of(run, "timeline").spans[1];
    EXPECT_EQ(second.kind, order == std::string("depth") ? Span::Kind::kernel : Span::Kind::upload);
    for (const auto* id : {"pageable_ms", "serial_ms", "overlapped_ms"})
      EXPECT_GT(metric_of(run, id), 0);
  }
}

TEST_F(OnCard, OverlapTakesMoreStreamsThanFloats) {
  const auto run = run_experiment("overlap", {{"size", "14"}, {"streams", "64"}}, 0);
  ASSERT_TRUE(is_verified(run));
  expect_whole_timeline(run, 3, 12);
}

TEST_F(OnCard, TheTimelineIsEstimatedWhileAnotherToolHoldsCupti) {
  warpscope::Run run;
  try {
    gpu::trace([&] { run = run_experiment("overlap", {{"size", "1MiB"}}, 0); });
  } catch (const Unavailable& why) {
    if (run.charts.empty()) GTEST_SKIP() << why.what();
  }
  ASSERT_TRUE(is_verified(run));
  EXPECT_EQ(chart_of(run, "timeline").origin, Origin::estimated);
  expect_whole_timeline(run, 4, mib);
}

TEST_F(OnCard, SpammGivesTheKnownAnswers) { expect_known_spamm_answers(0); }

TEST_F(OnCard, SpammGivesTheKnownAnswersForThePublicSample) {
  if (sample("matrices/pdb1aft.mtx").empty()) GTEST_SKIP() << "the public samples are absent";
  expect_known_sample_answers(sample("matrices/pdb1aft.mtx"), 0);
}

TEST_F(OnCard, ASizeThatDoesNotFitIsRefusedAndTheNextRunWorks) {
  auto engine = real_engine();
  const auto refused =
      run_in(engine, {.experiment = "bandwidth", .settings = {{"max-size", "1000GiB"}}, .card = 0});
  EXPECT_TRUE(refused.end.bad_input);
  EXPECT_THAT(in_english(refused.end.reason), HasSubstr("on the card"));
  EXPECT_THROW(hardware->allocate(Memory::device, std::size_t{1} << 44), OutOfMemory);
  EXPECT_TRUE(
      is_verified(run_in(engine, {.experiment = "spamm", .settings = {{"n", "100"}}, .card = 0})));
  EXPECT_TRUE(run_in(engine, {.experiment = "spamm", .card = 99}).end.bad_input);
}

}  // namespace warpscope::test
