#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>

#include "engine/compare/history.hpp"
#include "engine/results/result_file.hpp"
#include "tests/support/files.hpp"
#include "tests/support/shortage.hpp"

namespace warpscope::test {
namespace {

// The work is repeated in another process, which is killed after a while that grows with the turn.
void kill_during(int turn, const std::function<void()>& work) {
  const pid_t child = fork();
  ASSERT_GE(child, 0);
  if (child == 0) {
    while (true) work();
  }
  std::this_thread::sleep_for(std::chrono::microseconds(500 * turn));
  kill(child, SIGKILL);
  int status = 0;
  waitpid(child, &status, 0);
  EXPECT_EQ(WTERMSIG(status), SIGKILL);
}

}  // namespace

TEST(Faults, AKilledSaveLeavesTheOldFileOrTheNew) {
  const ScratchFolder folder;
  const std::array versions{std::string(300'000, 'a'), std::string(200'000, 'b')};
  const auto path = folder.write("file", versions[0]);
  for (int turn = 0; turn < 60; ++turn) {
    kill_during(turn, [&] {
      for (const auto& version : versions) save_file(path, version);
    });
    EXPECT_EQ(std::ranges::count(versions, read_file(path)), 1) << turn;
  }
  save_file(path, "last");
  EXPECT_EQ(shell(folder, "find . -type f -size +0").output, "./file\n");
}

TEST(Faults, AKilledWriteLeavesTheHistoryWhole) {
  const ScratchFolder folder;
  const auto path = folder.path("history");
  const auto run = parse_results(read_file(fixture("version-1.json")), "").at(0);
  for (int turn = 0; turn < 100; turn += 3)
    kill_during(turn, [&] { compare::History(path, {.runs = 3}).add(run); });
  compare::History history(path, {.runs = 3});
  history.add(run);
  EXPECT_THAT(history.entries().size(), testing::AnyOf(1, 2, 3));
  for (const auto& entry : history.entries())
    EXPECT_EQ(results_to_json({history.run(entry.id)}), results_to_json({run}));
  EXPECT_FALSE(std::filesystem::exists(path + ".damaged"));
}

TEST(Faults, AFolderThatIsReadOnlyIsNamed) {
  const ScratchFolder folder;
  // The superuser may write anywhere.
  const auto outcome =
      shell(folder, std::string("mkdir -m 555 shut; ") +
                        (geteuid() == 0 ? "setpriv --bounding-set -dac_override " : "") +
                        "warpscope-cli run overlap-model -o shut/r.json");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.errors, HasSubstr("Choose a place that you may write to"));
}

TEST(Faults, ARunOnAGpuThatIsSharedSaysSoOnce) {
  struct ThreeGpus : Hardware {
    Survey survey() override { return {{{.index = 0}, {.index = 1}, {.index = 2}}}; }
    void select(int /*gpu*/) override {}
    Readings readings(const Gpu& gpu) override {
      return {.processes = gpu.index == 0 ? std::nullopt : std::optional(gpu.index)};
    }
  };
  const auto judge = [](Context& context) {
    context.send(Note{.text = verbatim("Its own verdict"), .severity = Severity::warning});
  };
  ExperimentRunner engine({{.description = {.id = "times"}, .run_on_gpu = [](Context&) {}},
                           {.description = {.id = "judges"}, .run_on_gpu = judge}},
                          std::make_unique<ThreeGpus>());
  EXPECT_TRUE(run_in(engine, {0, "times", {}, 0}).notes.empty());
  EXPECT_TRUE(run_in(engine, {0, "times", {}, 1}).notes.empty());
  EXPECT_TRUE(run_in(engine, {0, "times", {}, 2, Request::Mode::preview}).notes.empty());
  EXPECT_EQ(run_in(engine, {0, "judges", {}, 2}).notes.size(), 1);
  const auto notes = run_in(engine, {.experiment = "times", .gpu = 1, .more_gpus = {2, 2}}).notes;
  ASSERT_EQ(notes.size(), 1);
  EXPECT_TRUE(notes[0].warns());
  EXPECT_THAT(in_english(notes[0].text), HasSubstr("Another process uses GPU 2"));
}

TEST(Faults, TheCpuPathsMayRunOutOfMemoryAnywhere) {
  for (const auto& request : std::vector<Request>{{0, "bandwidth", {{"max-size", "4KiB"}}},
                                                  {0, "vector-add", {{"n", "1000"}}},
                                                  {0, "transpose", {{"n", "65"}}},
                                                  {0, "reduction", {{"n", "1000"}}}})
    EXPECT_GT(refuse_each_allocation_in_turn(request), 0);
}

}  // namespace warpscope::test
