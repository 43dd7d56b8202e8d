#pragma once

#include <fstream>

#include "engine/client/client.hpp"
#include "engine/model/run.hpp"
#include "tests/support/files.hpp"

namespace warpscope::test {

// A client, and the runs that its reports have built.
struct Mailbox {
  std::unique_ptr<Client> client;
  std::map<int, Run> runs;
  const Description* description = nullptr;

  void wait_until(const std::function<bool()>& done) {
    wait_for([&] {
      for (auto& letter : client->take_mail()) {
        if (auto* report = std::get_if<Report>(&letter))
          runs[report->request].apply(report->record);
      }
      return done();
    });
  }

  const Run& finished(int id) {
    wait_until([&] { return runs[id].end.status != Status::running; });
    return runs[id];
  }

  int start(const Settings& settings) const {
    return client->submit({.experiment = "spamm", .settings = settings}, description);
  }
  int start_short_run() const { return start({{"n", "64"}}); }

  int start_long_run() {
    const int id = start({{"n", "4096"}, {"matrix", "algebraic"}});
    wait_until([&] { return runs[id].chart("products") != nullptr; });
    return id;
  }
};

// Of the real engine, started through a shell that notes its process id.
struct LocalMailbox : Mailbox {
  LocalMailbox() {
    client = std::make_unique<Client>(
        std::vector<std::string>{
            "sh", "-c", R"(echo $$ >"$1.new"; mv "$1.new" "$1"; echo Welcome; exec "$0" serve)",
            program("warpscope-cli"), folder.path("pid")},
        [] {}, std::chrono::seconds(3));
  }

  pid_t child() const {
    pid_t process = 0;
    std::ifstream(folder.path("pid")) >> process;
    if (process <= 0) throw std::runtime_error("the engine has not started");
    return process;
  }

  ScratchFolder folder;
};

}  // namespace warpscope::test
