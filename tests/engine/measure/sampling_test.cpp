#include "engine/measure/sampling.hpp"

#include "tests/support/runs.hpp"

namespace warpscope::test {
namespace {

// An experiment is a plain function, so its script is a global.
std::function<void(Context&)> script;

Run run_script(std::function<void(Context&)> body) {
  script = std::move(body);
  ExperimentRunner engine(
      {{.description = {.id = "script"}, .run_on_cpu = [](Context& context) { script(context); }}},
      std::make_unique<Hardware>());
  return run_in(engine, {.experiment = "script"});
}

Variant logging(std::string& log, char letter, bool right = true) {
  return {{letter},
          [&log] { log += '-'; },
          [&log, letter] {
            log += letter;
            return 2.0;
          },
          [&log, right] {
            log += '?';
            return right;
          }};
}

}  // namespace

TEST(Sampling, WarmsUpPoisonsChecksAndThenInterleaves) {
  std::string log;
  std::vector<Samples> times;
  const auto run = run_script([&](Context& context) {
    times = measure(context, {logging(log, 'a'), logging(log, 'b')}, {.seconds = 1000});
  });
  EXPECT_TRUE(is_verified(run));
  EXPECT_EQ(log, "a-a?b-b?ababababababab");  // steady after seven rounds
  EXPECT_EQ(times.at(1).median, 2);
}

TEST(Sampling, AWrongResultIsNeverTimed) {
  std::string log;
  const auto run = run_script([&](Context& context) {
    measure(context, {logging(log, 'a'), logging(log, 'b', false)}, {});
  });
  EXPECT_EQ(log, "a-a?b-b?");
  EXPECT_EQ(run.end.status, Status::failed);
  EXPECT_FALSE(run.end.verified);
  EXPECT_THAT(in_english(run.end.reason), HasSubstr("Wrong result from \"b\""));
}

TEST(Sampling, NoisyTimesGetMoreRounds) {
  double time = 0;
  std::size_t rounds = 0;
  run_script([&](Context& context) {
    const Variant drifting{"drifting", [] {}, [&] { return ++time; }, [] { return true; }};
    rounds = measure(context, {drifting}, {.seconds = 1000}).front().values.size();
  });
  EXPECT_EQ(rounds, 31);
}

TEST(Sampling, ARunThatChecksNothingIsNotVerified) {
  const auto end = run_script([](Context&) {}).end;
  EXPECT_EQ(end.status, Status::done);
  EXPECT_FALSE(end.verified);
}

TEST(Sampling, ADoubtedAnswerStaysUnverifiedAndSaysWhy) {
  std::string log;
  const auto run = run_script([&](Context& context) {
    context.doubt_answer(verbatim("Far off."));
    measure(context, {logging(log, 'a')}, {});
  });
  EXPECT_EQ(run.end.status, Status::done);
  EXPECT_EQ(in_english(describe_origin(run, true)), "Measured on CPU · not verified");
  EXPECT_EQ(in_english(run.end.reason), "Far off.");
  EXPECT_TRUE(run.notes.at(0).warns());
}

TEST(Sampling, SummarisesByQuartiles) {
  const auto samples = summarise({5, 1, 400, 2, 3});
  EXPECT_EQ(samples.median, 3);
  EXPECT_EQ(samples.spread.low, 2);
  EXPECT_EQ(samples.spread.high, 5);
  EXPECT_EQ(summarise({20}).as_bandwidth(1e9).median, 50);
}

TEST(Link, RawRatesFollowTheLineCodes) {
  EXPECT_NEAR((Link{2, 16}.raw_gbps()), 8, 1e-9);
  EXPECT_NEAR((Link{3, 16}.raw_gbps()), 15.754, 1e-3);
  EXPECT_NEAR((Link{5, 16}.raw_gbps()), 63.015, 1e-3);
}

TEST(Grids, AreReducedByMaximum) {
  GridBuilder builder(1025, 10);
  builder.add(1, 1, 4, true);
  builder.add(0, 0, 5, true);
  builder.add(2, 2, 3, false);
  builder.add(1024, 9, 1, true);
  const auto grid = std::move(builder).finish();
  EXPECT_EQ(std::tuple(grid.rows, grid.columns, grid.stride), std::tuple(342, 4, 3));
  EXPECT_EQ(grid.cells.front(), 5);
  EXPECT_FALSE(grid.dimmed.front());
  EXPECT_TRUE(grid.dimmed.back());
  EXPECT_TRUE(std::isnan(grid.cells[1]));
}

}  // namespace warpscope::test
