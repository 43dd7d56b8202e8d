#include "engine/io/captured_output.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include <cstdio>

#include "engine/base/errors.hpp"

namespace warpscope {
namespace {

struct Diversion {
  int original = dup(STDOUT_FILENO);
  int file = memfd_create("printed", MFD_CLOEXEC);

  ~Diversion() {
    std::fflush(stdout);
    dup2(original, STDOUT_FILENO);
    close(original);
    close(file);
  }
};

}  // namespace

std::string printed_by(const std::function<void()>& work) {
  const auto require = [](bool worked) {
    if (!worked)
      throw Failure(
          say("Cannot capture standard output: {cause}.", {{"cause", last_system_error()}}));
  };
  std::fflush(stdout);
  const Diversion diversion;
  require(diversion.original >= 0 && dup2(diversion.file, STDOUT_FILENO) >= 0);
  work();
  std::fflush(stdout);
  std::string text(lseek(diversion.file, 0, SEEK_END), '\0');
  require(pread(diversion.file, text.data(), text.size(), 0) == std::ssize(text));
  return text;
}

}  // namespace warpscope
