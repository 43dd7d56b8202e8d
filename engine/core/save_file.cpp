#include "engine/core/save_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <filesystem>
#include <random>
#include <utility>

#include "engine/core/errors.hpp"

namespace warpscope {
namespace {

// A file that is being written, and is removed unless it is put in place.
struct Draft {
  int descriptor = -1;
  std::string path;  // empty for a pipe or a device, which is written to and not replaced

  Draft() = default;
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() {
    if (descriptor >= 0) close(descriptor);
    if (!path.empty()) unlink(path.c_str());
  }
};

}  // namespace

void save_file(const std::string& path, const std::string& name,
               const std::function<void(const ByteSink&)>& write) {
  const auto insist = [&](bool succeeded) {
    if (succeeded) return;
    throw Failure(
        say("Cannot write {file}: {cause}.", {{"file", name}, {"cause", last_system_error()}}));
  };
  struct stat old{};
  const bool exists = stat(path.c_str(), &old) == 0;
  std::filesystem::path target = path;
  Draft draft;
  if (exists && !S_ISREG(old.st_mode)) {
    draft.descriptor = open(path.c_str(), O_WRONLY | O_CLOEXEC);
    insist(draft.descriptor >= 0);
  } else {
    insist(!exists || access(path.c_str(), W_OK) == 0);
    if (exists) target = std::filesystem::canonical(path);
    const auto beside =
        target.parent_path() / fmt::format(".warpscope-{:x}", std::random_device()());
    draft.descriptor = open(beside.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    insist(draft.descriptor >= 0);
    draft.path = beside;
    if (exists) fchmod(draft.descriptor, old.st_mode & 0777);
  }
  write([&](std::string_view bytes) { insist(write_all(draft.descriptor, bytes)); });
  insist(draft.path.empty() || fsync(draft.descriptor) == 0);
  insist(close(std::exchange(draft.descriptor, -1)) == 0);
  insist(draft.path.empty() || rename(draft.path.c_str(), target.c_str()) == 0);
  draft.path.clear();
}

void save_file(const std::string& path, std::string_view bytes) {
  save_file(path, path, [bytes](const ByteSink& sink) { sink(bytes); });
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
