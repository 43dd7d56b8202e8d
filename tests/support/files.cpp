#include "tests/support/files.hpp"

#include <sys/wait.h>

#include <fstream>
#include <sstream>
#include <thread>

namespace warpscope::test {

namespace fs = std::filesystem;

ScratchFolder::ScratchFolder() {
  std::string name = fs::temp_directory_path() / "warpscope-test-XXXXXX";
  if (!mkdtemp(name.data())) throw std::runtime_error("cannot make " + name);
  folder_ = name;
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  fs::remove_all(folder_, ignored);
}

std::string ScratchFolder::write(const std::string& name, const std::string& text) const {
  std::ofstream(path(name), std::ios::binary) << text;
  return path(name);
}

std::string read_file(const std::string& path) {
  std::ostringstream text;
  text << std::ifstream(path, std::ios::binary).rdbuf();
  return text.str();
}

std::string fixture(const std::string& name) {
  return WARPSCOPE_SOURCE_DIR "/tests/fixtures/" + name;
}

std::string sample(const std::string& name) {
  const char* folder = std::getenv("WARPSCOPE_SAMPLES");
  const auto path = fs::path(folder ? folder : WARPSCOPE_SOURCE_DIR "/../shared") / name;
  return fs::exists(path) ? fs::absolute(path).string() : "";
}

std::string program(const std::string& name) {
  return fs::read_symlink("/proc/self/exe").replace_filename(name);
}

Outcome shell(const ScratchFolder& folder, const std::string& command) {
  const ScratchFolder streams;
  const auto script = streams.write(
      "script", "unset DISPLAY WAYLAND_DISPLAY QT_QPA_PLATFORM\nexport XDG_RUNTIME_DIR='" +
                    streams.path() + "' PATH='" + program("") + "':$PATH\ncd '" + folder.path() +
                    "'\n" + command);
  const auto line =
      "bash '" + script + "' >'" + streams.path("out") + "' 2>'" + streams.path("err") + "'";
  const int status = std::system(line.c_str());
  return {WEXITSTATUS(status), read_file(streams.path("out")), read_file(streams.path("err"))};
}

void wait_for(const std::function<bool()>& condition) {
  const auto end = std::chrono::steady_clock::now() + std::chrono::minutes(1);
  for (; !condition(); std::this_thread::sleep_for(std::chrono::milliseconds(2))) {
    if (std::chrono::steady_clock::now() > end) throw std::runtime_error("it did not get there");
  }
}

}  // namespace warpscope::test
