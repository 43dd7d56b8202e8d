#include "engine/runner/child_process.hpp"

#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <thread>

#include "engine/core/errors.hpp"

namespace warpscope {

ChildProcess::ChildProcess(std::vector<std::string> command) {
  const auto refuse = [&] {
    return Failure(say("Cannot start the engine, {program}: {cause}.",
                       {{"program", command.front()}, {"cause", last_system_error()}}));
  };
  // Unlike a pipe, a socket can be written to without the risk of SIGPIPE.
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) throw refuse();

  std::vector<char*> arguments(command.size() + 1);
  for (std::size_t index = 0; index < command.size(); ++index)
    arguments[index] = command[index].data();
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
  const int error =
      posix_spawnp(&process_, arguments[0], &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  close(ends[1]);
  if (error != 0) {
    close(ends[0]);
    errno = error;
    throw refuse();
  }
  socket_ = ends[0];
}

ChildProcess::~ChildProcess() {
  close(socket_);
  kill(process_, SIGKILL);
  // A process inside the driver can take long to die, and nobody should wait for that.
  std::thread([process = process_] { waitpid(process, nullptr, 0); }).detach();
}

}  // namespace warpscope
