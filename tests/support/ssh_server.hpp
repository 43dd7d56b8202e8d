#pragma once

#include "engine/client/child_process.hpp"
#include "tests/support/files.hpp"

namespace warpscope::test {

// A real OpenSSH server on loopback, with keys of its own and a login banner. Its sessions see no
// GPU, and have their own $TMPDIR.
class SshServer {
 public:
  static bool is_installed();
  SshServer();

  // "ssh ... 127.0.0.1". The server knows "key", and not "stranger".
  std::string ssh(const std::string& key = "key") const;
  // With the path of our warpscope-cli.
  std::string prefix() const { return ssh() + " " + program("warpscope-cli"); }
  int logins() const;
  // The processes of its sessions that were given this word, or any.
  std::vector<pid_t> processes(const std::string& word = "") const;
  bool has_files() const { return !std::filesystem::is_empty(folder_.path("tmp")); }

 private:
  ScratchFolder folder_;
  std::string port_;
  std::optional<ChildProcess> server_;
};

}  // namespace warpscope::test
