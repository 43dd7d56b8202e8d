#include "engine/client/client.hpp"

#include <csignal>

#include "tests/support/mailbox.hpp"
#include "tests/support/runs.hpp"

namespace warpscope::test {

class EngineChild : public testing::Test, public LocalMailbox {};

TEST_F(EngineChild, TheNewestRequestWins) {
  const int first = start_long_run();
  EXPECT_TRUE(is_verified(finished(start_short_run())));
  EXPECT_EQ(runs[first].end.status, Status::cancelled);
}

TEST_F(EngineChild, AViewRequestIsAnsweredWithinTheRun) {
  const int id = start_long_run();
  client->submit({.experiment = "spamm",
                  .settings = {{"tile-row", "1"}, {"tile-column", "2"}},
                  .mode = Request::Mode::view});
  wait_until([&] { return runs[id].start.parameters.contains("tile-row"); });
  wait_until([&] { return !chart_of(runs[id], "products").marks.at("selection").empty(); });
  EXPECT_EQ(runs[id].end.status, Status::running);
}

TEST_F(EngineChild, OneThatDiesFailsItsRunAndIsReplaced) {
  const int id = start_long_run();
  kill(child(), SIGKILL);
  EXPECT_THAT(in_english(finished(id).end.reason), HasSubstr("ended unexpectedly"));
  EXPECT_TRUE(is_verified(finished(start_short_run())));
}

TEST_F(EngineChild, ItMayBeKilledOrSuspendedAtAnyPointOfARun) {
  for (int point = 0; point < 24; ++point) {
    ASSERT_TRUE(is_verified(finished(start_short_run())));
    const int id = start({{"n", "2048"}, {"matrix", "algebraic"}});
    wait_until([&] { return std::ssize(runs[id].charts) >= point / 4; });
    std::this_thread::sleep_for(std::chrono::milliseconds(point % 4 * 15));
    const auto charts = runs[id].charts.size();
    const bool suspends = point % 9 == 4;
    kill(child(), suspends ? SIGSTOP : SIGKILL);
    // A child that died before it was asked fails no run.
    wait_until([&] { return runs[id].end.status != Status::running; });
    if (point > 3) {
      EXPECT_THAT(in_english(runs[id].end.reason),
                  HasSubstr(suspends ? "stopped answering" : "ended unexpectedly"));
    }
    EXPECT_GE(runs[id].charts.size(), charts);
  }
}

TEST_F(EngineChild, OneThatIgnoresStopIsReplaced) {
  start_long_run();
  const auto hung = child();
  kill(hung, SIGSTOP);
  client->stop();
  EXPECT_TRUE(is_verified(finished(start_short_run())));
  EXPECT_NE(child(), hung);
}

TEST_F(EngineChild, OneThatHangsWhileIdleIsReplacedToo) {
  finished(start_short_run());
  kill(child(), SIGSTOP);
  start_short_run();
  client->stop();
  EXPECT_TRUE(is_verified(finished(start_short_run())));
}

TEST_F(EngineChild, OneThatIsWornIsReplacedBetweenRunsOnAGpu) {
  const auto ask_a_gpu = [&](Request::Mode mode) {
    return finished(client->submit({.experiment = "overlap-model", .gpu = 0, .mode = mode}));
  };
  finished(start_short_run());
  const auto first = child();
  for (int run = 0; run < Client::gpu_runs_of_one_child; ++run) ask_a_gpu(Request::Mode::full);
  ask_a_gpu(Request::Mode::preview);
  finished(start_short_run());
  EXPECT_EQ(child(), first);

  EXPECT_EQ(ask_a_gpu(Request::Mode::full).end.status, Status::done);
  const auto second = child();
  EXPECT_NE(second, first);
  ask_a_gpu(Request::Mode::full);
  EXPECT_EQ(child(), second);
}

TEST_F(EngineChild, ItsIdleThreadsAreToldToLeaveTheCoresToThePeer) {
  if (std::getenv("GOMP_SPINCOUNT")) GTEST_SKIP() << "the child inherits this process's setting";
  finished(start_short_run());
  EXPECT_THAT(read_file("/proc/" + std::to_string(child()) + "/environ"),
              HasSubstr(std::string("GOMP_SPINCOUNT=10000") + '\0'));
}

TEST_F(EngineChild, ItEndsWithItsClient) {
  start_long_run();
  const auto process = child();
  client = std::make_unique<Client>(std::vector<std::string>{"/nonexistent/warpscope-cli"}, [] {});
  wait_until([&] { return kill(process, 0) != 0; });
  EXPECT_THAT(in_english(finished(0).end.reason), HasSubstr("Cannot start the engine"));
}

}  // namespace warpscope::test
