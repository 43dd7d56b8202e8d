#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

namespace warpscope {

// A program whose standard input and output are one socket of ours. It is killed with this object.
class ChildProcess {
 public:
  // Throws Failure.
  explicit ChildProcess(std::vector<std::string> command);
  ~ChildProcess();
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;

  int socket() const { return socket_; }

 private:
  pid_t process_ = 0;
  int socket_ = -1;
};

}  // namespace warpscope
