#include "tests/support/ssh_server.hpp"

#include <arpa/inet.h>
#include <fmt/format.h>
#include <unistd.h>

namespace warpscope::test {
namespace {

constexpr const char* sshd = "/usr/sbin/sshd";

std::string free_port() {
  sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  socklen_t size = sizeof address;
  const int probe = socket(AF_INET, SOCK_STREAM, 0);
  if (bind(probe, reinterpret_cast<sockaddr*>(&address), size) != 0)
    throw std::runtime_error("no port is free");
  getsockname(probe, reinterpret_cast<sockaddr*>(&address), &size);
  close(probe);
  return std::to_string(ntohs(address.sin_port));
}

}  // namespace

bool SshServer::is_installed() { return std::filesystem::exists(sshd); }

SshServer::SshServer() : port_(free_port()) {
  folder_.write("banner", "Authorised use only.\n");
  folder_.write("config", fmt::format(R"(ListenAddress 127.0.0.1:{1}
HostKey {0}host
AuthorizedKeysFile {0}key.pub
Banner {0}banner
ForceCommand echo Welcome; eval "exec $SSH_ORIGINAL_COMMAND"
SetEnv TMPDIR={0}tmp CUDA_VISIBLE_DEVICES=-1
PidFile none
StrictModes no
UsePAM no
PasswordAuthentication no
KbdInteractiveAuthentication no
)",
                                      folder_.path(), port_));
  shell(folder_,
        "mkdir -p tmp /run/sshd; for key in host key stranger; do ssh-keygen -q -t ed25519 -N '' "
        "-f $key; done\n"
        "echo \"[127.0.0.1]:" +
            port_ + " $(cat host.pub)\" >known");
  server_.emplace(
      std::vector<std::string>{sshd, "-D", "-E", folder_.path("log"), "-f", folder_.path("config")},
      true);
  wait_for([&] { return read_file(folder_.path("log")).find("listening") != std::string::npos; });
}

std::string SshServer::ssh(const std::string& key) const {
  return fmt::format(
      "ssh -F none -p {} -i {} -o IdentitiesOnly=yes -o BatchMode=yes -o UserKnownHostsFile={} "
      "127.0.0.1",
      port_, folder_.path(key), folder_.path("known"));
}

int SshServer::logins() const { return std::stoi(shell(folder_, "grep -c Accepted log").output); }

std::vector<pid_t> SshServer::processes(const std::string& word) const {
  std::vector<pid_t> found;
  for (const auto& entry : std::filesystem::directory_iterator("/proc")) {
    const auto name = entry.path().filename().string();
    if (std::isdigit(name[0]) &&
        read_file(entry.path() / "environ").find("TMPDIR=" + folder_.path("tmp")) !=
            std::string::npos &&
        read_file(entry.path() / "cmdline").find(word) != std::string::npos)
      found.push_back(std::stoi(name));
  }
  return found;
}

}  // namespace warpscope::test
