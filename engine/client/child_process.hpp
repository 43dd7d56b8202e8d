#pragma once

#include <sys/types.h>

#include <chrono>
#include <optional>
#include <string>
#include <vector>

namespace warpscope {

// A program whose standard input and output are one socket of ours. It is killed with this object.
class ChildProcess {
 public:
  // With `is_remote`, the standard error of the command, such as ssh, goes to a second socket.
  // Throws Failure.
  ChildProcess(std::vector<std::string> command, bool is_remote);
  ~ChildProcess();
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;

  int socket() const { return socket_; }
  int error_socket() const { return error_socket_; }
  // Reads any new standard error, and returns the last 4 KiB of all of it.
  const std::string& error_output();
  // Closes its input. If it is still running after `patience`, sends SIGTERM, which lets it clean
  // up. Returns its exit status, if it exited normally.
  std::optional<int> shut_down(std::chrono::milliseconds patience);

 private:
  bool wait(std::chrono::milliseconds patience);

  pid_t process_ = 0;
  int socket_ = -1;
  int error_socket_ = -1;
  std::string error_output_;
  std::optional<int> wait_status_;
};

}  // namespace warpscope
