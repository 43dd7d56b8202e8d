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
  // What a `go_between`, such as ssh, says on standard error comes to a second socket. Throws
  // Failure.
  ChildProcess(std::vector<std::string> command, bool go_between);
  ~ChildProcess();
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;

  int socket() const { return socket_; }
  int error_socket() const { return error_socket_; }
  // Reads what has come, and returns the last few lines of all that it has said.
  const std::string& remarks();
  // Closes its input, and asks it to end if it has not after `patience`, so that it can tidy up.
  // Returns its exit status, if it gave one.
  std::optional<int> dismiss(std::chrono::milliseconds patience);

 private:
  bool wait(std::chrono::milliseconds patience);

  pid_t process_ = 0;
  int socket_ = -1;
  int error_socket_ = -1;
  std::string remarks_;
  std::optional<int> wait_status_;
};

}  // namespace warpscope
