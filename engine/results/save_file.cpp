#include "engine/results/save_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <filesystem>
#include <random>

#include "engine/core/errors.hpp"

namespace warpscope {
namespace {

bool close_after(int descriptor, bool succeeded) {
  const int cause = errno;
  const bool closed = close(descriptor) == 0;
  if (!succeeded) errno = cause;
  return succeeded && closed;
}

bool replace_file(const std::string& path, std::string_view bytes) {
  struct stat old{};
  const bool exists = stat(path.c_str(), &old) == 0;
  if (exists && !S_ISREG(old.st_mode)) {  // a pipe or a device is written to, not replaced
    const int device = open(path.c_str(), O_WRONLY | O_CLOEXEC);
    return device >= 0 && close_after(device, write_all(device, bytes));
  }
  if (exists && access(path.c_str(), W_OK) != 0) return false;

  const auto target = exists ? std::filesystem::canonical(path) : std::filesystem::path(path);
  const auto draft = target.parent_path() / fmt::format(".warpscope-{:x}", std::random_device()());
  const int file = open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
  if (file < 0) return false;
  if (exists) fchmod(file, old.st_mode & 0777);
  if (close_after(file, write_all(file, bytes) && fsync(file) == 0) &&
      rename(draft.c_str(), target.c_str()) == 0) {
    return true;
  }
  const int cause = errno;
  unlink(draft.c_str());
  errno = cause;
  return false;
}

}  // namespace

void save_file(const std::string& path, std::string_view bytes) {
  if (replace_file(path, bytes)) return;
  throw Failure(
      say("Cannot write {file}: {cause}.", {{"file", path}, {"cause", last_system_error()}}));
}

bool write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const auto written = write(descriptor, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) bytes.remove_prefix(written);
  }
  return true;
}

}  // namespace warpscope
