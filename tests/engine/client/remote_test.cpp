#include <csignal>

#include "engine/results/result_file.hpp"
#include "tests/support/mailbox.hpp"
#include "tests/support/runs.hpp"
#include "tests/support/ssh_server.hpp"

namespace warpscope::test {

class OverSsh : public testing::Test, public Mailbox {
 protected:
  void SetUp() override {
    if (!SshServer::is_installed()) GTEST_SKIP() << "OpenSSH's server is not installed";
    server = std::make_unique<SshServer>();
  }
  void TearDown() override {
    client.reset();
    if (server) wait_for([&] { return server->processes().empty() && !server->has_files(); });
  }
  void connect(const std::string& before = "") {
    description = &engine.find("spamm").description;
    client =
        std::make_unique<Client>(Via{before + server->prefix()}, [] {}, std::chrono::seconds(4));
  }
  Outcome run_via(const std::string& prefix, const std::string& arguments,
                  const std::string& before = "") const {
    return shell(folder, before + " warpscope-cli run spamm --via '" + prefix + "' -o out.json " +
                             arguments);
  }
  warpscope::Run saved() const {
    return parse_results(read_file(folder.path("out.json")), "out.json").at(0);
  }

  ScratchFolder folder;
  ExperimentRunner engine = real_engine();
  std::unique_ptr<SshServer> server;
};

TEST_F(OverSsh, AMatrixGoesThereAndItsProductComesBack) {
  const std::string input = R"(--a 'my $(matrix).npy' --tau 0.00123 --explore off --label 50% )";
  ASSERT_EQ(shell(folder,
                  "warpscope-cli run spamm --n 900 --explore off --device cpu --save-product 'my "
                  "$(matrix).npy'")
                .status,
            0);
  ASSERT_EQ(
      shell(folder, "warpscope-cli run spamm --device cpu " + input + "--save-product here.npy")
          .status,
      0);
  folder.write("spy", R"(echo "$@" >words; exec "$@")");
  const auto outcome = run_via("sh spy " + server->prefix(), input + "--save-product there.npy");
  ASSERT_EQ(outcome.status, 0) << outcome.errors;
  EXPECT_GT(read_file(folder.path("there.npy")).size(), 3 << 20);
  EXPECT_TRUE(read_file(folder.path("there.npy")) == read_file(folder.path("here.npy")));
  EXPECT_EQ(read_file(folder.path("words")), server->prefix() + " relay\n");
  EXPECT_EQ(to_string(saved().start.parameters.at("a")), "my $(matrix).npy");

  EXPECT_EQ(run_via(server->prefix(), "--a absent.npy").status, 2);
  EXPECT_THAT(run_via(server->prefix(), "--a here.npy --save-product ./here.npy").errors,
              HasSubstr("would overwrite"));
  EXPECT_THAT(run_via(server->prefix(), "--n 64 --save-product none/c.npy").errors,
              HasSubstr("Cannot write c.npy"));
  // This one fails only when it is written.
  std::filesystem::create_symlink("/dev/full", folder.path("full.npy"));
  EXPECT_THAT(run_via(server->prefix(), "--n 64 --save-product full.npy").errors,
              HasSubstr("Cannot write full.npy"));
  EXPECT_EQ(saved().end.status, Status::failed);
}

TEST_F(OverSsh, EachWayOfNotConnectingHasItsMessage) {
  folder.write("older", R"(echo 'warpscope-cli: Unexpected word "relay".' >&2; exit 2)");
  folder.write("newer", "echo warpscope-stream 99; cat");
  const std::vector<std::pair<std::string, std::string>> cases{
      {server->ssh("stranger"), "refused your key"},
      {server->ssh() + " absent/warpscope-cli", "was not found on the other machine"},
      {server->ssh() + " sh " + folder.path("older"), "is older"},
      {server->ssh() + " sh " + folder.path("newer"), "another release"},
      {"ssh -tt" + server->prefix().substr(3), "through a terminal"},
      {"no-such-prefix", "could not be made. It said: env: "}};
  for (const auto& [prefix, message] : cases) {
    const auto outcome = run_via(prefix, "--n 64");
    EXPECT_EQ(outcome.status, 1) << prefix;
    EXPECT_THAT(outcome.errors, HasSubstr(message));
    EXPECT_EQ(std::ranges::count(outcome.errors, '\n'), 1) << outcome.errors;
    EXPECT_EQ(saved().end.status, Status::failed);
    EXPECT_THAT(read_file(folder.path("out.json")), testing::Not(HasSubstr("It said")));
  }
}

TEST_F(OverSsh, OneLoginServesEveryRunEvenIfTheEngineDies) {
  connect();
  const auto matrix = folder.write("m.csv", "1,2\n3,4\n");
  EXPECT_NEAR(metric_of(finished(start({{"a", matrix}})), "norm_a"), std::sqrt(30), 1e-6);
  folder.write("m.csv", "30,0\n0,40\n");
  EXPECT_NEAR(metric_of(finished(start({{"a", matrix}})), "norm_a"), 50, 1e-6);

  const int stopped = start_long_run();
  client->stop();
  EXPECT_EQ(finished(stopped).end.status, Status::cancelled);
  const int killed = start_long_run();
  kill(server->processes("serve").at(0), SIGKILL);
  EXPECT_EQ(finished(killed).end.status, Status::failed);
  EXPECT_TRUE(is_verified(finished(start({{"a", matrix}}))));
  EXPECT_EQ(server->logins(), 1);
  start_long_run();
}

TEST_F(OverSsh, ADroppedLineKeepsWhatHadArrived) {
  connect(R"(sh -c 'echo $$ >"$0"; exec "$@"' )" + folder.path("pid") + " ");
  for (const auto& [signal, message] :
       {std::pair(SIGKILL, "connection was lost"), {SIGSTOP, "stopped answering"}}) {
    const int id = start_long_run();
    kill(std::stoi(read_file(folder.path("pid"))), signal);
    EXPECT_THAT(in_english(finished(id).end.reason), HasSubstr(message));
    EXPECT_NE(runs[id].chart("products"), nullptr);
  }
  EXPECT_TRUE(is_verified(finished(start_short_run())));
}

TEST_F(OverSsh, CtrlCReachesTheFarEnd) {
  EXPECT_EQ(
      run_via(server->prefix(), "--n 8192 --matrix algebraic", "timeout --preserve-status -s INT 3")
          .status,
      130);
  EXPECT_EQ(saved().end.status, Status::cancelled);
}

TEST(OtherEnd, AWaitInAQueueIsToldAndCanBeLeft) {
  const ScratchFolder folder;
  folder.write("srun",
               "trap 'touch cancelled; exit' TERM; echo 'srun: job 7 queued and waiting for "
               "resources' >&2; while sleep 0.05; do :; done");
  const auto outcome = shell(
      folder,
      "timeout --foreground --preserve-status -s INT 1 warpscope-cli devices --via 'sh srun'");
  EXPECT_EQ(outcome.status, 130);
  EXPECT_THAT(outcome.errors, HasSubstr("Waiting in the queue: srun: job 7"));
  EXPECT_TRUE(std::filesystem::exists(folder.path("cancelled")));
}

TEST(OtherEnd, ChoosesNoPathAndSendsNoMoreThanAFileMayHold) {
  const ScratchFolder folder;
  std::string charts;
  for (int number = 0; number < 70; ++number)
    charts += to_frame(Report{1, Chart{std::to_string(number)}});
  const auto done = to_frame(Report{1, End{Status::done}});
  const std::vector<std::pair<std::string, std::string>> cases{
      {to_frame(FilePiece{1, "a", folder.path("planted"), {1}, true, true}), "not asked for"},
      {to_frame(FilePiece{1, "save-product", "planted", {1}, true, false}) + done,
       "did not come back"},
      {charts, "more than a run may hold"},
      {to_frame(Report{1, Chart{.grid = Grid{600, 600}}}), "stream is damaged"},
      {"\xff\xff\xff\xff", "stream is damaged"}};
  folder.write("hello", std::string(greeting) + to_frame(Survey()));
  folder.write("far", "cat hello; head -c 1 >/dev/null; cat frames; cat >/dev/null");
  for (const auto& [frames, message] : cases) {
    folder.write("frames", frames);
    const auto outcome =
        shell(folder, "warpscope-cli run spamm --save-product c.npy --via 'sh far'");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.errors, HasSubstr(message));
    EXPECT_EQ(shell(folder, "ls -A").output, "far\nframes\nhello\n");
  }
}

}  // namespace warpscope::test
